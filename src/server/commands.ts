// The operator's commands. The build bundles this file for the `lianliankan` command. Each resolves to what it has
// done, in words, or rejects with why it has done nothing.
import { constants, copyFileSync, existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { sql } from "kysely";
import { readId } from "../net/short-ids.ts";
import { connect, type DatabasePlace } from "./database/connect.ts";
import { copyDatabase } from "./database/copy.ts";
import { removeEntry, removeName, removeNameOfEntry } from "./database/moderation.ts";
import type { Db } from "./database/tables.ts";

export { readSettings } from "./settings.ts";

/** `replace` allows a restore over a database that has players. */
export type Order = Readonly<{ database: DatabasePlace; subject: string; replace?: boolean }>;

async function using<T>(place: DatabasePlace, work: (db: Db) => Promise<T>): Promise<T> {
  const db = await connect(place);
  try {
    return await work(db);
  } finally {
    await db.destroy();
  }
}

/** Connecting would make an empty file, and hide a mistyped `--data`. */
function usingExisting<T>(place: DatabasePlace, work: (db: Db) => Promise<T>): Promise<T> {
  if ("file" in place && !existsSync(place.file)) throw new Error(`There is no database at ${place.file}.`);
  return using(place, work);
}

async function withScratchFile<T>(work: (file: string) => Promise<T>): Promise<T> {
  const folder = mkdtempSync(join(tmpdir(), "lianliankan-backup-"));
  try {
    return await work(join(folder, "scratch.sqlite"));
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

async function contentsOf(db: Db): Promise<{ players: number; results: number }> {
  const count = async (table: "players" | "results"): Promise<number> =>
    (await db.selectFrom(table).select(sql<number>`count(*)`.as("count")).executeTakeFirstOrThrow()).count;
  return { players: await count("players"), results: await count("results") };
}

async function described(db: Db): Promise<string> {
  const { players, results } = await contentsOf(db);
  return `Players: ${players}. Results: ${results}.`;
}

/** A backup is one SQLite file, whichever database it comes from. It appears only when it is whole. */
async function backup({ database, subject }: Order): Promise<string> {
  if (existsSync(subject)) throw new Error(`${subject} exists already. Choose another name.`);
  return withScratchFile((file) =>
    using({ file }, async (copy) => {
      await usingExisting(database, (db) => copyDatabase(db, copy));
      await sql`pragma wal_checkpoint(truncate)`.execute(copy);
      copyFileSync(file, subject, constants.COPYFILE_EXCL);
      return `Backed up to ${subject}. ${await described(copy)}`;
    }),
  );
}

/** An older backup is migrated as a copy, so that the file itself stays as it is. */
async function restore({ database, subject, replace }: Order): Promise<string> {
  if (!existsSync(subject)) throw new Error(`There is no file ${subject}.`);
  return withScratchFile(async (file) => {
    copyFileSync(subject, file);
    const copy = await connect({ file }, { mustExist: true }).catch((error: Error) => {
      throw new Error(`${subject} is not a backup that this version can read: ${error.message}`);
    });
    return using(database, async (db) => {
      if (!replace && (await contentsOf(db)).players > 0)
        throw new Error("The database is not empty. Add --replace to put the backup in place of all that it holds.");
      await copyDatabase(copy, db);
      return `Restored ${subject}. ${await described(db)}`;
    }).finally(() => copy.destroy());
  });
}

async function removeNameCommand({ database, subject }: Order): Promise<string> {
  const entry = readId(subject);
  return usingExisting(database, async (db) => {
    const count = entry && (await removeNameOfEntry(db, entry)) ? 1 : await removeName(db, subject.trim());
    if (count === 0) throw new Error(`No player, circle or entry is known as "${subject}".`);
    return `Names removed: ${count}.`;
  });
}

async function removeEntryCommand({ database, subject }: Order): Promise<string> {
  const id = readId(subject);
  if (id && (await usingExisting(database, (db) => removeEntry(db, id, Date.now())))) return `Removed ${id}.`;
  throw new Error(`No entry or short link is known as "${subject}".`);
}

export const COMMANDS = { backup, restore, "remove-name": removeNameCommand, "remove-entry": removeEntryCommand };

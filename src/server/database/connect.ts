// Opens a SQLite file or a PostgreSQL database. Nothing else in this folder knows which of them it has.
import { mkdirSync } from "node:fs";
import { dirname } from "node:path";
import { type Dialect, Kysely, PostgresDialect, SqliteAdapter, type SqliteDatabase, SqliteDialect } from "kysely";
import { migrate } from "./migrations.ts";
import type { Db, Tables } from "./tables.ts";

export type DatabasePlace = Readonly<{ file: string } | { url: string }>;

export type ConnectOptions = Readonly<{
  /** How long to wait for another process's lock on a SQLite file, and for PostgreSQL's answer. */
  lockMs: number;
  answerMs: number;
  /** Refuses a database that was not made by the game, instead of giving it the game's tables. */
  mustExist?: boolean;
}>;

/** A command has no rooms to keep going, and may have a large table to work through. */
const COMMAND_OPTIONS: ConnectOptions = { lockMs: 10_000, answerMs: 3_600_000 };
const CONNECT_MS = 3000;

/** SQLite can undo a change of schema, but Kysely assumes not, and would leave a killed migration half done. */
class UndoingSqliteAdapter extends SqliteAdapter {
  override get supportsTransactionalDdl(): boolean {
    return true;
  }
}

class UndoingSqliteDialect extends SqliteDialect {
  override createAdapter(): SqliteAdapter {
    return new UndoingSqliteAdapter();
  }
}

async function sqlite(file: string, { lockMs }: ConnectOptions): Promise<Dialect> {
  // This is the one native module, and the server runs without it.
  const { default: Libsql } = await import("libsql");
  mkdirSync(dirname(file), { recursive: true, mode: 0o700 });
  const database = new Libsql(file);
  // A commit is on the disk before it is acknowledged, and what is deleted is overwritten.
  const settings = [`busy_timeout = ${lockMs}`, "journal_mode = wal", "synchronous = full", "secure_delete = on"];
  for (const setting of [...settings, "foreign_keys = on"]) database.pragma(setting);
  return new UndoingSqliteDialect({ database: database as unknown as SqliteDatabase });
}

async function postgres(url: string, { answerMs }: ConnectOptions): Promise<Dialect> {
  const { default: pg } = await import("pg");
  const types = new pg.TypeOverrides();
  types.setTypeParser(pg.types.builtins.INT8, Number);
  const pool = new pg.Pool({
    connectionString: url,
    types,
    connectionTimeoutMillis: CONNECT_MS,
    statement_timeout: answerMs,
    idle_in_transaction_session_timeout: answerMs,
    keepAlive: true,
  });
  // A connection that breaks fails its query. It also raises an event, which would end the process if nobody listened.
  pool.on("error", () => {}).on("connect", (client) => client.on("error", () => {}));
  return new PostgresDialect({ pool });
}

/** Resolves to the database with its migrations done. The caller destroys it. */
export async function connect(place: DatabasePlace, choices: Partial<ConnectOptions> = {}): Promise<Db> {
  const options = { ...COMMAND_OPTIONS, ...choices };
  const dialect = await ("url" in place ? postgres(place.url, options) : sqlite(place.file, options));
  const db = new Kysely<Tables>({ dialect });
  try {
    if (options.mustExist) await db.selectFrom("keys").select("name").execute();
    await migrate(db);
    return db;
  } catch (error) {
    await db.destroy();
    throw error;
  }
}

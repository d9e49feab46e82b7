// Gathers all of the player's data into a backup, and merges a backup into it.

import type { Backup } from "../formats/backup.ts";
import { BOARD } from "../formats/board.ts";
import { IDENTITY, type Identity } from "../formats/identity.ts";
import { REPLAY } from "../formats/replay.ts";
import { combined } from "./history.ts";
import { RESULTS_AT_ONCE } from "./records.ts";
import { ONLY, type Store } from "./store.ts";

/** If the database can't be read, the backup has only the results in the outbox, and is not `complete`. */
export async function backupOf(store: Store): Promise<Backup & { complete: boolean }> {
  const { records, shared } = store;
  // The outbox is read first, so that what is moved meanwhile is found in one place or the other.
  const waiting = records.waiting();
  const replays = new Map(shared.ids(REPLAY).map((id) => [id, shared.read(REPLAY, id)]));
  const contents = await records.read((archive) => archive.contents());
  for (const { id, replay } of contents?.replays ?? []) replays.set(id, replay);
  return {
    settings: store.settings(),
    identity: shared.read(IDENTITY, ONLY) ?? undefined,
    results: combined(contents?.results ?? [], waiting),
    boards: store.boards(),
    saves: store.games.all(),
    replays: [...replays].flatMap(([id, replay]) => (replay ? [{ id, replay }] : [])),
    setAside: { ...shared.setAside(), ...contents?.unreadable },
    complete: contents !== undefined,
  };
}

/** The backup's secret takes over. This browser's own is remembered, since a server may hold data under it. */
function takeIdentity({ shared }: Store, { secret, former }: Identity): void {
  const own = shared.read(IDENTITY, ONLY);
  const others = new Set([...former, ...(own ? [own.secret, ...own.former] : [])]);
  others.delete(secret);
  shared.write(IDENTITY, ONLY, { secret, former: [...others] });
}

/**
 * Adds what is missing, and takes the backup's settings and identity. Nothing else that is here is replaced by older data.
 * Resolves to whether all of it was stored. If not, merging the same backup again adds the rest.
 */
export async function mergeBackup(store: Store, backup: Backup): Promise<boolean> {
  const { records, shared } = store;
  // Taking a known result off the lists has the summary worked out afresh, so all such results go in one transaction.
  const unlisted = backup.results.filter((result) => result.unlisted);
  if (unlisted.length > 0 && !(await records.write((archive) => archive.addResults(unlisted)))) return false;
  const listed = backup.results.filter((result) => !result.unlisted);
  for (let start = 0; start < listed.length; start += RESULTS_AT_ONCE) {
    const results = listed.slice(start, start + RESULTS_AT_ONCE);
    if (!(await records.write((archive) => archive.addResults(results)))) return false;
  }
  for (const replay of backup.replays) {
    if (!(await records.write((archive) => archive.addReplays([replay])))) return false;
  }
  const failures = shared.failedWrites;
  for (const board of backup.boards) if (board.at > (shared.read(BOARD, board.id)?.at ?? -1)) store.putBoard(board);
  store.games.merge(backup.saves);
  if (backup.identity) takeIdentity(store, backup.identity);
  store.changeSettings(backup.settings);
  return shared.failedWrites === failures;
}

// The player's results and replays. They are kept in IndexedDB, whose writes take time and may fail, so each goes
// first into an outbox in localStorage, and leaves it only once the database has it. The first release kept all of
// its results and replays under the outbox's keys, so emptying the outbox is also the migration.

import { createNanoEvents } from "nanoevents";
import { retrying } from "../download/retrying.ts";
import { DataError } from "../formats/format.ts";
import { REPLAY } from "../formats/replay.ts";
import { RESULT } from "../formats/result.ts";
import type { Result, StorageTrouble } from "../model/records.ts";
import type { Replay } from "../model/replay.ts";
import { LEADERBOARDS } from "../modes/index.ts";
import type { Changes, Summary } from "../progress/summary.ts";
import { EMPTY_SUMMARY, summaryWith } from "../progress/summary.ts";
import type { Archive } from "./archive.ts";
import type { Overview } from "./database.ts";
import { openDatabase, readOverview } from "./database.ts";
import type { KeyValueStore } from "./key-value-store.ts";

/** One transaction takes this many results, so that neither this page nor another tab has long to wait for it. */
export const RESULTS_AT_ONCE = 500;

const loadArchive = retrying(() => import("./archive.ts"));

export class Records {
  /** `change` is raised when the summary or the replays may have changed, and `written` after each transaction. */
  readonly events = createNanoEvents<{ change(): void; written(): void }>();
  readonly #outbox: KeyValueStore;
  readonly #factory: IDBFactory | null;
  readonly #report: (trouble: StorageTrouble) => void;
  /** What the database held when it was last read or written. */
  #overview: Overview = { summary: EMPTY_SUMMARY, revision: null, replayIds: [] };
  /** The results that have been seen in the outbox, and that this tab has not yet seen in the database. */
  readonly #waiting = new Map<string, Result>();
  #summary: Summary | null = null;
  /** Jobs on the database run one at a time, so that an older overview never replaces a newer one. */
  #queue: Promise<unknown> = Promise.resolve();
  /** The latest round of emptying the outbox, and the same round while it has not begun. */
  #flushing: Promise<unknown> = Promise.resolve();
  #nextFlush: Promise<void> | null = null;

  /** `factory` is null where the browser has no IndexedDB, or blocks it. */
  constructor(outbox: KeyValueStore, factory: IDBFactory | null, report: (trouble: StorageTrouble) => void) {
    this.#outbox = outbox;
    this.#factory = factory;
    this.#report = report;
    outbox.expendable = () => this.#waitingReplaysByWorth().map((id) => [REPLAY, id]);
  }

  /** Resolves when the summary is complete. The outbox is emptied afterwards. */
  async open(): Promise<void> {
    // The outbox is read first, so that a result which another tab is moving is found in one place or the other.
    this.#readOutbox();
    await this.refresh();
    void this.flush();
  }

  /** Reads what other tabs have written to the database. */
  async refresh(): Promise<void> {
    const overview = await this.#connected(readOverview);
    if (overview === null) await this.write((archive) => archive.repair());
    else if (overview) this.#show(overview);
  }

  /** The summary of all results, with those that wait in the outbox. */
  get summary(): Summary {
    const { summary } = this.#overview;
    if (!this.#summary && this.#waiting.size > 0) {
      this.#summary = summaryWith(summary, this.changes(), LEADERBOARDS);
    }
    return this.#summary ?? summary;
  }

  /** What the outbox holds that the database does not. */
  changes(): Changes {
    // A waiting result that the database has too was just played or just named, and so is among the highlights.
    const known = new Map(this.#overview.summary.highlights.map((result) => [result.id, result]));
    return {
      added: this.waiting().filter(({ id }) => !known.has(id)),
      named: this.waiting().filter(({ id }) => known.get(id)?.name === null),
    };
  }

  waiting(): Result[] {
    return [...this.#waiting.values()];
  }

  /** The results that only memory holds, because neither localStorage nor the database has taken them. */
  unsavedIds(): string[] {
    return [...this.#waiting.keys()].filter((id) => !this.#outbox.isSaved(RESULT, id));
  }

  /** A replay has the id of its result. */
  replayIds(): string[] {
    return [...this.#overview.replayIds, ...this.#outbox.ids(REPLAY)];
  }

  async replay(id: string): Promise<Replay | null> {
    return this.#outbox.read(REPLAY, id) ?? (await this.read((archive) => archive.replay(id))) ?? null;
  }

  /** Keeps a new result with its replay, or a known one with its name. It outlives the page from the moment of return. */
  put(result: Result, replay?: Replay): void {
    // Making room for the writes below needs to know how much this result's replay is worth.
    this.#waiting.set(result.id, result);
    this.#summary = null;
    this.#outbox.write(RESULT, result.id, result);
    if (replay) this.#outbox.write(REPLAY, result.id, replay);
    void this.flush();
  }

  /** Moves all that waits in the outbox to the database. What fails stays there, and is tried again next time. */
  flush(): Promise<void> {
    // Calls that come while one is at work share the next round, so that a slow database does not pile up jobs.
    this.#nextFlush ??= this.#flushing.then(() => {
      this.#nextFlush = null;
      return this.#emptyOutbox();
    });
    this.#flushing = Promise.allSettled([this.#nextFlush]);
    return this.#nextFlush;
  }

  async #emptyOutbox(): Promise<void> {
    this.#readOutbox();
    while (this.#waiting.size > 0) if (!(await this.write((archive) => this.#moveResults(archive)))) return;
    for (const id of this.#outbox.ids(REPLAY)) {
      if (!(await this.write((archive) => this.#moveReplay(archive, id)))) return;
    }
  }

  /** Resolves to undefined if the database or its code can't be had. */
  read<T>(job: (archive: Archive) => Promise<T>): Promise<T | undefined> {
    return this.#connected(async (database) => {
      const code = await loadArchive().catch(() => null);
      return code ? job(new code.Archive(database, this.#overview, this.#report)) : undefined;
    });
  }

  /** Resolves to whether it was done. The job resolves to null if it found nothing to write. */
  async write(job: (archive: Archive) => Promise<Overview | null>): Promise<boolean> {
    const overview = await this.read(job);
    if (overview) {
      this.#show(overview);
      this.events.emit("written");
    }
    return overview !== undefined;
  }

  #readOutbox(): void {
    for (const result of this.#outbox.readAll(RESULT)) this.#waiting.set(result.id, result);
    this.#summary = null;
  }

  #show(overview: Overview): void {
    this.#overview = overview;
    this.#summary = null;
    this.events.emit("change");
  }

  async #moveResults(archive: Archive): Promise<Overview | null> {
    const results = this.waiting().slice(0, RESULTS_AT_ONCE);
    if (results.length === 0) return null;
    const overview = await archive.addResults(results);
    for (const { id, name } of results) {
      // A result that has been named in the meantime, by this tab or by another, has to be moved again.
      const latest = [this.#waiting.get(id), this.#outbox.read(RESULT, id)].find((result) => result?.name != null);
      if (latest && name === null) this.#waiting.set(id, latest);
      else {
        this.#waiting.delete(id);
        this.#outbox.remove(RESULT, id);
      }
    }
    return overview;
  }

  async #moveReplay(archive: Archive, id: string): Promise<Overview | null> {
    const replay = this.#outbox.read(REPLAY, id);
    if (!replay) return null;
    const overview = await archive.addReplays([{ id, replay }]);
    this.#outbox.remove(REPLAY, id);
    return overview;
  }

  /** Each job has a connection of its own, since a browser may cut one that is kept, as Safari does in the background. */
  #connected<T>(job: (database: IDBDatabase) => Promise<T>): Promise<T | undefined> {
    const done = this.#queue.then(async () => {
      let database: IDBDatabase | undefined;
      try {
        if (!this.#factory) throw new Error("There is no IndexedDB.");
        database = await openDatabase(this.#factory);
        return await job(database);
      } catch (error) {
        const newer = error instanceof DataError || (error as Error | null)?.name === "VersionError";
        this.#report(newer ? "newer" : "noDatabase");
        return undefined;
      } finally {
        database?.close();
      }
    });
    this.#queue = done;
    return done;
  }

  /** Oldest first, with those on a leaderboard last. One whose result is in the database already counts as new. */
  #waitingReplaysByWorth(): string[] {
    const entered = new Set(this.summary.highlights.flatMap(({ id, name }) => (name === null ? [] : [id])));
    const age = (id: string): number => this.#waiting.get(id)?.at ?? Number.MAX_SAFE_INTEGER;
    const rank = (id: string): number => Number(entered.has(id));
    return this.#outbox.ids(REPLAY).sort((first, second) => rank(first) - rank(second) || age(first) - age(second));
  }
}

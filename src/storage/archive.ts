// Writes and reads the results and replays in the database. Every write is one transaction, which keeps the summary
// true to the results, and writing the same thing again changes nothing. An entry that can't be read is left as it is.

import type { DBSchema, IDBPDatabase, IDBPTransaction } from "idb";
import { wrap } from "idb";
import type { Format } from "../formats/format.ts";
import { DataError, open, parseJson, stamp } from "../formats/format.ts";
import { REPLAY } from "../formats/replay.ts";
import { replayFile } from "../formats/replay-file.ts";
import { RESULT } from "../formats/result.ts";
import type { Result, StorageTrouble } from "../model/records.ts";
import type { KeptReplay, Replay } from "../model/replay.ts";
import { LEADERBOARDS } from "../modes/index.ts";
import { chronicledWith } from "../progress/chronicle.ts";
import type { Summary } from "../progress/summary.ts";
import { EMPTY_SUMMARY } from "../progress/summary.ts";
import type { Overview } from "./database.ts";
import { openSummary, REVISION_KEY, SUMMARY_KEY, summaryText } from "./database.ts";
import { mergedResult } from "./history.ts";

/** How many replays are kept besides those of the summary's highlights. */
export const RECENT_REPLAYS = 30;

/** Results are read this many at a time, and the page runs in between. */
const PAGE_SIZE = 1000;

/** Results and replays are kept under the result's id. Like the summary, they are JSON text, as localStorage and files hold. */
interface Schema extends DBSchema {
  results: { key: string; value: string };
  replays: { key: string; value: { at: number; text: string }; indexes: { at: number } };
  summary: { key: string; value: unknown };
}

type Stores = ["results", "replays", "summary"];
const STORES: Stores = ["results", "replays", "summary"];

type Transaction<Mode extends IDBTransactionMode = "readwrite"> = IDBPTransaction<Schema, Stores, Mode>;

/** `unreadable` holds the text of each damaged or newer entry, by its store and key. */
export type Contents = { results: Result[]; replays: KeptReplay[]; unreadable: Record<string, string> };

/** Resolves to the new revision. A count could come round again, after the browser has deleted the database. */
async function putSummary(transaction: Transaction, summary: Summary): Promise<number> {
  const store = transaction.objectStore("summary");
  const revision = Math.random();
  await store.put(revision, REVISION_KEY);
  await store.put(summaryText(summary), SUMMARY_KEY);
  return revision;
}

export class Archive {
  readonly #database: IDBPDatabase<Schema>;
  readonly #known: Overview;
  readonly #report: (trouble: StorageTrouble) => void;

  /** `known` is what this tab last read or wrote. */
  constructor(database: IDBDatabase, known: Overview, report: (trouble: StorageTrouble) => void) {
    this.#database = wrap(database) as IDBPDatabase<Schema>;
    this.#known = known;
    this.#report = report;
  }

  /** Adds the results that are new. Of one that is known, only what `mergedResult` allows is taken. */
  addResults(results: readonly Result[]): Promise<Overview> {
    return this.#write(async (transaction, summary) => {
      const added = new Map<string, Result>();
      const changed = new Map<string, Result>();
      for (let start = 0; start < results.length; start += PAGE_SIZE) {
        await this.#storeResults(transaction, results.slice(start, start + PAGE_SIZE), added, changed);
      }
      const named = [...changed.values()];
      // When a result leaves the lists, any other may take its place.
      if (named.some(({ unlisted }) => unlisted)) return this.#rebuildSummary(transaction);
      return chronicledWith(summary, { added: [...added.values()], named }, LEADERBOARDS);
    });
  }

  /** Add their results first, which say how old each replay is and whether it is worth keeping. */
  addReplays(replays: readonly KeptReplay[]): Promise<Overview> {
    return this.#write(async (transaction, summary) => {
      const store = transaction.objectStore("replays");
      for (const { id, replay } of replays) {
        if ((await store.getKey(id)) !== undefined) continue;
        const result = this.#open(RESULT, await transaction.objectStore("results").get(id));
        await store.put({ at: result?.at ?? 0, text: replayFile(replay) }, id);
      }
      const highlights = new Set(summary.highlights.map(({ id }) => id));
      const oldestFirst = (await store.index("at").getAllKeys()).filter((id) => !highlights.has(id));
      for (const id of oldestFirst.slice(0, -RECENT_REPLAYS)) {
        if (this.#open(REPLAY, (await store.get(id))?.text)) await store.delete(id);
      }
      return summary;
    });
  }

  /** Works the summary out again from all results, if it is missing or damaged. */
  repair(): Promise<Overview> {
    return this.#write(async (_, summary) => summary, null);
  }

  async replay(id: string): Promise<Replay | null> {
    return this.#open(REPLAY, (await this.#database.get("replays", id))?.text);
  }

  async contents(): Promise<Contents> {
    const transaction = this.#database.transaction(STORES);
    const contents: Contents = { results: [], replays: [], unreadable: {} };
    await this.#eachPage(transaction, (page) => contents.results.push(...page), contents.unreadable);
    const store = transaction.objectStore("replays");
    for (const id of await store.getAllKeys()) {
      const text = (await store.get(id))?.text;
      const replay = this.#open(REPLAY, text);
      if (replay) contents.replays.push({ id, replay });
      else contents.unreadable[`replays.${id}`] = String(text);
    }
    return contents;
  }

  async results(): Promise<Result[]> {
    const results: Result[] = [];
    await this.#eachPage(this.#database.transaction(STORES), (page) => results.push(...page));
    return results;
  }

  /** Deletes every entry, those that can't be read included. */
  async clear(): Promise<Overview> {
    const transaction = this.#database.transaction(STORES, "readwrite", { durability: "strict" });
    const [, revision] = await Promise.all([
      Promise.all(STORES.map((name) => transaction.objectStore(name).clear())),
      putSummary(transaction, EMPTY_SUMMARY),
      transaction.done,
    ]);
    return { summary: EMPTY_SUMMARY, revision, replayIds: [] };
  }

  /** Enters each result that it writes in `added` if this transaction has brought it, and otherwise in `changed`. */
  async #storeResults(
    transaction: Transaction,
    results: readonly Result[],
    added: Map<string, Result>,
    changed: Map<string, Result>,
  ): Promise<void> {
    const store = transaction.objectStore("results");
    const texts = await Promise.all(results.map(({ id }) => store.get(id)));
    const writes = results.flatMap((result, index) => {
      const { id, name, unlisted } = result;
      if (texts[index] === undefined && !added.has(id)) {
        added.set(id, result);
        return [result];
      }
      if (name === null && !unlisted) return [];
      const known = added.get(id) ?? changed.get(id) ?? this.#open(RESULT, texts[index]);
      const merged = known && mergedResult(known, result);
      if (!merged || merged === known) return [];
      (added.has(id) ? added : changed).set(id, merged);
      return [merged];
    });
    await Promise.all(writes.map(async (result) => store.put(JSON.stringify(stamp(RESULT, result)), result.id)));
  }

  /** `change` returns the summary as it is after the change. If anything fails, nothing is written. */
  async #write(
    change: (transaction: Transaction, summary: Summary) => Promise<Summary>,
    known: Overview | null = this.#known,
  ): Promise<Overview> {
    // The copy in localStorage is deleted as soon as this has ended, so the data must be on the disk by then.
    const transaction = this.#database.transaction(STORES, "readwrite", { durability: "strict" });
    const work = async (): Promise<Overview> => {
      const store = transaction.objectStore("summary");
      const before = await store.get(REVISION_KEY);
      const stored = known && known.revision === before ? known.summary : openSummary(await store.get(SUMMARY_KEY));
      const summary = await change(transaction, stored ?? (await this.#rebuildSummary(transaction)));
      const revision = summary === stored ? before : await putSummary(transaction, summary);
      return { summary, revision, replayIds: await transaction.objectStore("replays").getAllKeys() };
    };
    // A failed request aborts the transaction by itself, but an exception would let it commit half of the change.
    const abort = (error: unknown): never => {
      if (!transaction.error) transaction.abort();
      throw error;
    };
    const [overview] = await Promise.all([work().catch(abort), transaction.done]);
    return overview;
  }

  async #rebuildSummary(transaction: Transaction): Promise<Summary> {
    let summary = EMPTY_SUMMARY;
    await this.#eachPage(transaction, (added) => {
      summary = chronicledWith(summary, { added, named: [] }, LEADERBOARDS);
    });
    return summary;
  }

  async #eachPage(
    transaction: Transaction<"readonly" | "readwrite">,
    take: (results: Result[]) => void,
    unreadable: Record<string, string> = {},
  ): Promise<void> {
    const store = transaction.objectStore("results");
    for (let rest: IDBKeyRange | null = null; ; ) {
      const ids: string[] = await store.getAllKeys(rest, PAGE_SIZE);
      if (ids.length === 0) return;
      const texts = await store.getAll(rest, PAGE_SIZE);
      const results = texts.map((text) => this.#open(RESULT, text));
      for (const [index, id] of ids.entries()) if (!results[index]) unreadable[`results.${id}`] = String(texts[index]);
      take(results.filter((result) => result !== null));
      rest = IDBKeyRange.lowerBound(ids.at(-1), true);
    }
  }

  #open<T>(format: Format<T>, text: string | undefined): T | null {
    try {
      return text === undefined ? null : open(format, parseJson(text));
    } catch (error) {
      if (!(error instanceof DataError)) throw error;
      this.#report(error.problem.code === "newer" ? "newer" : "damaged");
      return null;
    }
  }
}

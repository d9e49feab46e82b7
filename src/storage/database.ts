// Opens the IndexedDB database of results and replays, and reads the little of it that a start needs.
// All other work on it is in archive.ts, which is downloaded together with its library when first needed.

import { DataError, isStamped, open, parseJson, stamp } from "../formats/format.ts";
import { SUMMARY } from "../formats/summary.ts";
import type { Summary } from "../progress/summary.ts";
import { EMPTY_SUMMARY } from "../progress/summary.ts";

/** The store `summary` holds the summary, and a random number that every change to it must replace. */
export const SUMMARY_KEY = "current";
export const REVISION_KEY = "revision";

/** While the stored revision is still this one, so is the summary, and a write need not read it again. */
export type Overview = Readonly<{ summary: Summary; revision: unknown; replayIds: readonly string[] }>;

export function summaryText(summary: Summary): string {
  return JSON.stringify(stamp(SUMMARY, summary));
}

function answerTo<T>(request: IDBRequest<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    request.onsuccess = (): void => resolve(request.result);
    request.onerror = (): void => reject(request.error);
  });
}

export function openDatabase(factory: IDBFactory): Promise<IDBDatabase> {
  const request = factory.open("lianliankan", 1);
  request.onupgradeneeded = (): void => {
    const database = request.result;
    database.createObjectStore("results");
    database.createObjectStore("replays").createIndex("at", "at");
    database.createObjectStore("summary").put(summaryText(EMPTY_SUMMARY), SUMMARY_KEY);
  };
  return answerTo(request);
}

/** Returns null for a summary that has to be rebuilt. Throws a DataError for that of a newer version of the game. */
export function openSummary(text: unknown): Summary | null {
  try {
    const data = parseJson(String(text));
    return isStamped(SUMMARY, data) && data.version < SUMMARY.version ? null : open(SUMMARY, data);
  } catch (error) {
    if (error instanceof DataError && error.problem.code !== "newer") return null;
    throw error;
  }
}

/** Resolves to null if the summary has to be rebuilt. */
export async function readOverview(database: IDBDatabase): Promise<Overview | null> {
  const transaction = database.transaction(["summary", "replays"]);
  const [data, revision, keys] = await Promise.all([
    answerTo(transaction.objectStore("summary").get(SUMMARY_KEY)),
    answerTo(transaction.objectStore("summary").get(REVISION_KEY)),
    answerTo(transaction.objectStore("replays").getAllKeys()),
  ]);
  const summary = openSummary(data);
  return summary && { summary, revision, replayIds: keys.map(String) };
}

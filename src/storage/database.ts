// Opens the IndexedDB database of results and replays, and reads the little of it that a start needs.
// All other work on it is in archive.ts, which is downloaded together with its library when first needed.

import { DataError, isStamped, open, parseJson, stamp } from "../formats/format.ts";
import { SUMMARY } from "../formats/summary.ts";
import type { Summary } from "../progress/summary.ts";
import { EMPTY_SUMMARY } from "../progress/summary.ts";

/** The key of the one entry in the store `summary`. */
export const SUMMARY_KEY = "current";

export type Overview = Readonly<{ summary: Summary; replayIds: readonly string[] }>;

/** The summary as it was last read or written. While the stored text is the same, it need not be parsed or checked. */
let latest: Readonly<{ text: unknown; summary: Summary }> | null = null;

export function summaryText(summary: Summary): string {
  const text = JSON.stringify(stamp(SUMMARY, summary));
  latest = { text, summary };
  return text;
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
  if (latest && latest.text === text) return latest.summary;
  try {
    const data = parseJson(String(text));
    if (isStamped(SUMMARY, data) && data.version < SUMMARY.version) return null;
    latest = { text, summary: open(SUMMARY, data) };
    return latest.summary;
  } catch (error) {
    if (error instanceof DataError && error.problem.code !== "newer") return null;
    throw error;
  }
}

/** Resolves to null if the summary has to be rebuilt. */
export async function readOverview(database: IDBDatabase): Promise<Overview | null> {
  const transaction = database.transaction(["summary", "replays"]);
  const [data, keys] = await Promise.all([
    answerTo(transaction.objectStore("summary").get(SUMMARY_KEY)),
    answerTo(transaction.objectStore("replays").getAllKeys()),
  ]);
  const summary = openSummary(data);
  return summary && { summary, replayIds: keys.map(String) };
}

// Goes through all of the stored results, which only the pages that list or change old games do.

import type { Result } from "../model/records.ts";
import { earlierFirst } from "../progress/order.ts";
import type { Records } from "./records.ts";

type Wanted = (result: Result) => boolean;

/** One result as two stores know it. A name and the mark `unlisted` can each be given once, and are never taken back. */
export function mergedResult(known: Result, other: Result): Result {
  const named = known.name === null && other.name !== null ? { ...known, name: other.name } : known;
  return other.unlisted && !known.unlisted ? { ...named, unlisted: true } : named;
}

/** Newest first. `waiting` are the outbox's, which may be in the database as well. */
export function combined(stored: readonly Result[], waiting: readonly Result[]): Result[] {
  const byId = new Map(stored.map((result) => [result.id, result]));
  for (const result of waiting) byId.set(result.id, mergedResult(byId.get(result.id) ?? result, result));
  return [...byId.values()].sort(earlierFirst).reverse();
}

/** Newest first. If the database can't be read, these are only the results in the outbox. */
export async function storedResults(records: Records, wanted: Wanted): Promise<Result[]> {
  // The outbox is read first, so that what is moved meanwhile is found in one place or the other.
  const waiting = records.waiting();
  return combined((await records.read((archive) => archive.results())) ?? [], waiting).filter(wanted);
}

/** Takes results off the lists. They stay stored, so all that they have earned stays too. Resolves to whether it was done. */
export async function unlist(records: Records, wanted: Wanted): Promise<boolean> {
  await records.flush();
  const results = await storedResults(records, (result) => !result.unlisted && wanted(result));
  return records.write((archive) => archive.addResults(results.map((result) => ({ ...result, unlisted: true }))));
}

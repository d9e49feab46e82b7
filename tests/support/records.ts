// Stand-ins for the browser's stores, and things to put in them.
import "fake-indexeddb/auto";
import { readFileSync } from "node:fs";
import { DataError } from "../../src/formats/format.ts";
import { backupFiles, openText } from "../../src/storage/files.ts";
import { Store } from "../../src/storage/store.ts";

export class FakeBackend {
  entries = new Map();
  /** In characters, of keys and values together. */
  quota = Infinity;

  get length() {
    return this.entries.size;
  }
  get used() {
    return [...this.entries].reduce((sum, [key, text]) => sum + key.length + text.length, 0);
  }
  key(index) {
    return [...this.entries.keys()][index] ?? null;
  }
  getItem(key) {
    return this.entries.get(key) ?? null;
  }
  setItem(key, text) {
    const growth = this.entries.has(key) ? text.length - this.entries.get(key).length : key.length + text.length;
    if (this.used + growth > this.quota) throw new DOMException("Full", "QuotaExceededError");
    this.entries.set(key, text);
  }
  removeItem(key) {
    this.entries.delete(key);
  }
}

const databases = new WeakMap();

/** Tabs that share their localStorage share their IndexedDB too. */
function databaseBeside(shared) {
  if (!shared) return null;
  if (!databases.has(shared)) databases.set(shared, new IDBFactory());
  return databases.get(shared);
}

export function openTab(shared = new FakeBackend(), own = new FakeBackend(), database = databaseBeside(shared)) {
  const troubles = new Set();
  const store = new Store(shared, own, database, (trouble) => troubles.add(trouble));
  return { store, shared, own, database, troubles };
}

/** A backup as it is after being written to a file and read again. */
export async function throughFile(backup) {
  return (await openText(await backupFiles(backup)[0].text())).backup;
}

export const result = (id, fields = {}) => ({
  id,
  at: 1000,
  mode: "classic",
  level: "easy",
  challenge: null,
  date: null,
  won: true,
  playedMs: 90_000,
  rankedMs: 90_000,
  score: 2000,
  bestCombo: 5,
  pairs: 72,
  relaxed: false,
  name: null,
  ...fields,
});

export const fixture = (name) => readFileSync(new URL(`../fixtures/${name}`, import.meta.url), "utf8");

/** The problem that `run` is refused with, or null. */
export async function refusalOf(run) {
  try {
    await run();
    return null;
  } catch (error) {
    if (error instanceof DataError) return error.problem;
    throw error;
  }
}

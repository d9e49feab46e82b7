// Checked reads and careful writes on one of the browser's stores, with memory to fall back on.

import type { Format } from "../formats/format.ts";
import { DataError, open, parseJson, stamp } from "../formats/format.ts";
import type { StorageTrouble } from "../model/records.ts";

export type Backend = Pick<Storage, "length" | "key" | "getItem" | "setItem" | "removeItem">;

export const PREFIX = "lianliankan.";
const SET_ASIDE = `${PREFIX}damaged.`;

export const keyOf = (format: Pick<Format<unknown>, "name">, id: string): string => `${PREFIX}${format.name}.${id}`;

export class KeyValueStore {
  readonly #backend: Backend | null;
  readonly #report: (trouble: StorageTrouble) => void;
  /** What could not be written. It lasts as long as the page. */
  readonly #unsaved = new Map<string, string>();
  /** Keys whose data is newer, or damaged with no room to set it aside: never written over. */
  readonly #readOnlyKeys = new Set<string>();
  readonly #opened = new Map<string, { text: string; value: unknown }>();
  /** What may be deleted to make room, the least valuable first. */
  expendable: () => [Format<unknown>, string][] = () => [];
  /** How many writes have gone only to memory. */
  failedWrites = 0;

  /** `backend` is null where the browser blocks storage. */
  constructor(backend: Backend | null, report: (trouble: StorageTrouble) => void) {
    this.#backend = backend;
    this.#report = report;
  }

  ids(format: Pick<Format<unknown>, "name">): string[] {
    const prefix = keyOf(format, "");
    return this.#keys(prefix).map((key) => key.slice(prefix.length));
  }

  /** `salvage` gets the text of a damaged entry, before it is set aside. */
  read<T>(format: Format<T>, id: string, salvage?: (text: string) => void): T | null {
    const key = keyOf(format, id);
    const text = this.#unsaved.get(key) ?? this.#stored(key);
    return this.#open(format, key, text, salvage);
  }

  readAll<T>(format: Format<T>): T[] {
    return this.ids(format).flatMap((id) => this.read(format, id) ?? []);
  }

  write<T>(format: Format<T>, id: string, value: T): void {
    const key = keyOf(format, id);
    const text = JSON.stringify(stamp(format, value));
    const mayReplace = this.#mayReplace(format, key);
    if (!format.bulky) this.#opened.set(key, { text, value });
    this.#unsaved.set(key, text);
    if (mayReplace && (this.#put(key, text) || this.#putAfterMakingRoom(key, text))) {
      this.#unsaved.delete(key);
      return;
    }
    this.failedWrites++;
    if (mayReplace) this.#report("cannotSave");
  }

  /** False while the latest value is held only in memory. */
  isSaved(format: Format<unknown>, id: string): boolean {
    return !this.#unsaved.has(keyOf(format, id));
  }

  remove(format: Format<unknown>, id: string): void {
    const key = keyOf(format, id);
    if (this.#mayReplace(format, key)) this.#attempt((backend) => backend.removeItem(key));
    this.#unsaved.delete(key);
    this.#opened.delete(key);
  }

  /** The damaged entries, as they were found. */
  setAside(): Record<string, string> {
    return Object.fromEntries(this.#keys(SET_ASIDE).map((key) => [key, this.#stored(key) ?? ""]));
  }

  #open<T>(format: Format<T>, key: string, text: string | null, salvage?: (text: string) => void): T | null {
    if (text === null) return null;
    const known = this.#opened.get(key);
    if (known?.text === text) return known.value as T | null;
    let value: T | null = null;
    try {
      value = open(format, parseJson(text));
    } catch (error) {
      if (!(error instanceof DataError)) throw error;
      const newer = error.problem.code === "newer";
      if (newer || !this.#setAside(key, text)) this.#readOnlyKeys.add(key);
      this.#report(newer ? "newer" : "damaged");
      if (!newer && this.#readOnlyKeys.has(key)) this.#report("cannotSave");
      if (!newer) salvage?.(text);
    }
    if (!format.bulky || value === null) this.#opened.set(key, { text, value });
    return value;
  }

  /** Looks first, since another tab, of another version, may have written here since the last read. */
  #mayReplace(format: Format<unknown>, key: string): boolean {
    if (!this.#readOnlyKeys.has(key)) this.#open(format, key, this.#stored(key));
    return !this.#readOnlyKeys.has(key);
  }

  /** Any use of storage may throw: when it is full, blocked, or taken away. */
  #attempt<T>(use: (backend: Backend) => T): { value: T } | null {
    try {
      return this.#backend && { value: use(this.#backend) };
    } catch {
      return null;
    }
  }

  #stored(key: string): string | null {
    return this.#attempt((backend) => backend.getItem(key))?.value ?? null;
  }

  #put(key: string, text: string): boolean {
    return this.#attempt((backend) => backend.setItem(key, text)) !== null;
  }

  #keys(prefix: string): string[] {
    const listing = this.#attempt((backend) =>
      Array.from({ length: backend.length }, (_, at) => backend.key(at) ?? ""),
    );
    return [...new Set([...(listing?.value ?? []), ...this.#unsaved.keys()])].filter((key) => key.startsWith(prefix));
  }

  #setAside(key: string, text: string): boolean {
    const stem = SET_ASIDE + key.slice(PREFIX.length);
    let copy = 1;
    while (this.#stored(`${stem}.${copy}`) !== null) copy++;
    return this.#put(`${stem}.${copy}`, text) && this.#attempt((backend) => backend.removeItem(key)) !== null;
  }

  /** If the write fails even so, what was deleted for it is put back. */
  #putAfterMakingRoom(key: string, text: string): boolean {
    const deleted: [key: string, text: string][] = [];
    for (const [format, id] of this.expendable()) {
      const victim = keyOf(format, id);
      // The rest are worth more than what is being written.
      if (victim === key) break;
      const old = this.#stored(victim);
      if (old === null || !this.read(format, id)) continue;
      this.remove(format, id);
      deleted.push([victim, old]);
      if (this.#put(key, text)) return true;
    }
    for (const [victim, old] of deleted) this.#put(victim, old);
    return false;
  }
}

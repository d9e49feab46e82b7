// Keeps the photos in an IndexedDB database of their own. Each function rejects if that is missing, blocked or full.

import { type IDBPDatabase, openDB } from "idb";
import pTimeout from "p-timeout";
import { DataError, open, stamp } from "../formats/format.ts";
import { PHOTO } from "../formats/photo.ts";
import { MAX_PHOTOS, type Photo } from "../model/photos.ts";
import type { Crop } from "./crop.ts";

/** The whole picture, as a `data:` address, which is kept so that its crop can be changed. It is not in a backup. */
export type Original = Readonly<{ picture: string; crop: Crop }>;

/** A blocked database may never answer, and a game may be waiting for it. */
const OPEN_MS = 4000;

async function withDatabase<T>(work: (database: IDBPDatabase) => Promise<T>): Promise<T> {
  const opening = openDB("lianliankan-photos", 1, {
    upgrade(database): void {
      // A game reads only the faces, which are a tenth of the size of the originals.
      database.createObjectStore("photos");
      database.createObjectStore("originals");
    },
  });
  const database = await pTimeout(opening, { milliseconds: OPEN_MS });
  return work(database).finally(() => database.close());
}

/** A damaged entry, or one of a newer version, is passed over and left where it is. */
function validPhotos(entries: readonly unknown[]): Photo[] {
  return entries.flatMap((entry) => {
    try {
      return [open(PHOTO, entry)];
    } catch (error) {
      if (error instanceof DataError) return [];
      throw error;
    }
  });
}

/** The oldest first. */
export async function storedPhotos(): Promise<Photo[]> {
  const photos = validPhotos(await withDatabase((database) => database.getAll("photos")));
  return photos.sort((first, second) => first.at - second.at).slice(0, MAX_PHOTOS);
}

export function storedOriginal(id: string): Promise<Original | undefined> {
  return withDatabase((database) => database.get("originals", id));
}

export function storePhoto(photo: Photo, original: Original): Promise<unknown> {
  return withDatabase((database) => {
    const transaction = database.transaction(["photos", "originals"], "readwrite");
    return Promise.all([
      transaction.objectStore("photos").put(stamp(PHOTO, photo), photo.id),
      transaction.objectStore("originals").put(original, photo.id),
      transaction.done,
    ]);
  });
}

export function removePhoto(id: string): Promise<unknown> {
  return withDatabase((database) => Promise.all([database.delete("photos", id), database.delete("originals", id)]));
}

export function erasePhotos(): Promise<unknown> {
  return withDatabase((database) => Promise.all([database.clear("photos"), database.clear("originals")]));
}

/** Adds the photos of a backup that are not here yet. Resolves to how many of them found no room. */
export async function mergePhotos(photos: readonly Photo[]): Promise<number> {
  const here = await storedPhotos();
  const missing = photos.filter(({ id }) => !here.some((other) => other.id === id));
  const added = missing.slice(0, MAX_PHOTOS - here.length);
  await withDatabase((database) =>
    Promise.all(added.map((photo) => database.put("photos", stamp(PHOTO, photo), photo.id))),
  );
  return missing.length - added.length;
}

// The player's photos as the page changes them. Every change is stored at once.

import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { laterThan, MAX_PHOTOS, type Photo } from "../../model/photos.ts";
import { FIRST_CROP } from "../../photos/crop.ts";
import { type GalleryPhoto, type OpenPhoto, openPhoto, readGallery, withTwins } from "../../photos/gallery.ts";
import { type Original, removePhoto, storePhoto } from "../../photos/photo-store.ts";
import { faceOf, loadImage, openPicture, type PhotoRefusal } from "../../photos/pictures.ts";

export type PhotoTrouble =
  { reason: PhotoRefusal; name: string } | { reason: "noRoom"; count: number } | { reason: "notStored" };

export type Gallery = Readonly<{
  /** null until they have been read. */
  photos: readonly GalleryPhoto[] | null;
  troubles: readonly PhotoTrouble[];
  /** How many files are still to be opened. */
  waiting: number;
  add(files: readonly File[], onAdded: (id: string) => void): void;
  recrop(photo: Photo, original: Original): void;
  remove(id: string): void;
}>;

/** Changes run one after another, also across visits to the page, so that each starts from the last one's result. */
let queue: Promise<unknown> = Promise.resolve();

/** `onStored` is told of the photos after each change, even if the page has been left by then. */
export function useGallery(onStored: (photos: readonly GalleryPhoto[]) => void): Gallery {
  const latest = useRef<readonly OpenPhoto[]>([]);
  const [photos, setPhotos] = useState<readonly OpenPhoto[] | null>(null);
  const [troubles, setTroubles] = useState<readonly PhotoTrouble[]>([]);
  const [waiting, setWaiting] = useState(0);
  const tell = (trouble: PhotoTrouble): void => setTroubles((told) => [...told, trouble]);

  function show(next: readonly OpenPhoto[]): void {
    latest.current = next;
    setPhotos(next);
  }

  function change(work: () => Promise<void>): void {
    queue = queue.then(async () => {
      setTroubles([]);
      await work().catch(() => tell({ reason: "notStored" }));
      onStored(withTwins(latest.current));
    });
  }

  async function put({ id, at }: Pick<Photo, "id" | "at">, original: Original): Promise<void> {
    const photo = { id, at, face: faceOf(await loadImage(original.picture), original.crop) };
    const [opened] = await Promise.all([openPhoto(photo), storePhoto(photo, original)]);
    const others = latest.current.filter((other) => other.photo.id !== id);
    show([...others, opened].sort((first, second) => first.photo.at - second.photo.at));
  }

  async function addFiles(files: readonly File[], onAdded: (id: string) => void): Promise<void> {
    for (const [index, file] of files.entries()) {
      setWaiting(files.length - index);
      if (latest.current.length >= MAX_PHOTOS) return tell({ reason: "noRoom", count: files.length - index });
      const opened = await openPicture(file);
      if ("refusal" in opened) tell({ reason: opened.refusal, name: file.name });
      else {
        const at = laterThan(latest.current.at(-1)?.photo.at);
        const id = [at, ...crypto.getRandomValues(new Uint32Array(1))].map((part) => part.toString(36)).join("-");
        await put({ id, at }, { picture: opened.picture, crop: FIRST_CROP });
        onAdded(id);
      }
    }
  }

  useLayoutEffect(() => {
    queue = queue.then(readGallery).then(show, () => {
      show([]);
      tell({ reason: "notStored" });
    });
  }, []);

  return {
    photos: useMemo(() => photos && withTwins(photos), [photos]),
    troubles,
    waiting,
    add: (files, onAdded) => change(() => addFiles(files, onAdded).finally(() => setWaiting(0))),
    recrop: (photo, original) =>
      change(async () => {
        if (latest.current.some((other) => other.photo.id === photo.id)) await put(photo, original);
      }),
    remove: (id) =>
      change(async () => {
        await removePhoto(id);
        show(latest.current.filter(({ photo }) => photo.id !== id));
      }),
  };
}

// The stored photos, ready to draw, and which of them look too alike to be different faces.

import type { Photo } from "../model/photos.ts";
import { storedPhotos } from "./photo-store.ts";
import { blankCanvas, loadImage } from "./pictures.ts";

/** `thumbnail` holds the photo's colours at about the detail in which a player sees a tile at a glance. */
export type OpenPhoto = Readonly<{ photo: Photo; image: HTMLImageElement; thumbnail: Uint8ClampedArray }>;

/** `twin` is the index of an earlier photo that looks the same. Such a photo is not played with. */
export type GalleryPhoto = OpenPhoto & Readonly<{ twin: number | null }>;

const THUMBNAIL_SIDE = 16;
/** Two photos are twins if less than this part of their thumbnails differs by more than this much in a channel of 255. */
const LEAST_DIFFERENCE = { part: 0.03, channel: 24 } as const;

export async function openPhoto(photo: Photo): Promise<OpenPhoto> {
  const image = await loadImage(photo.face);
  const context = blankCanvas(THUMBNAIL_SIDE, THUMBNAIL_SIDE);
  context.drawImage(image, 0, 0, THUMBNAIL_SIDE, THUMBNAIL_SIDE);
  return { photo, image, thumbnail: context.getImageData(0, 0, THUMBNAIL_SIDE, THUMBNAIL_SIDE).data };
}

function lookAlike(first: Uint8ClampedArray, second: Uint8ClampedArray): boolean {
  let differing = 0;
  for (let pixel = 0; pixel < first.length; pixel += 4) {
    const differs = (channel: number): boolean =>
      Math.abs(first[pixel + channel] - second[pixel + channel]) > LEAST_DIFFERENCE.channel;
    if (differs(0) || differs(1) || differs(2)) differing++;
  }
  return differing < (LEAST_DIFFERENCE.part * first.length) / 4;
}

export function withTwins(photos: readonly OpenPhoto[]): GalleryPhoto[] {
  return photos.map((entry, index) => {
    const twin = photos.slice(0, index).findIndex(({ thumbnail }) => lookAlike(thumbnail, entry.thumbnail));
    return { ...entry, twin: twin < 0 ? null : twin };
  });
}

/** A photo that the browser can't decode is passed over. */
export async function readGallery(): Promise<GalleryPhoto[]> {
  const opened = await Promise.allSettled((await storedPhotos()).map(openPhoto));
  return withTwins(opened.flatMap((result) => (result.status === "fulfilled" ? [result.value] : [])));
}

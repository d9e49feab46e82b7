// Puts the player's photos into a theme's art. The theme supplies the faces that a board needs beyond them.

import { photoNumbers } from "../../photos/assignment.ts";
import { drawPhoto, photoSvg } from "../../photos/draw-photo.ts";
import { readGallery } from "../../photos/gallery.ts";
import type { Art } from "../../render/frame.ts";

/** `pictures` is that of the deal on screen, if there is one. */
export type WithPhotos = (art: Art, pictures?: string) => Art;

/** A photo has no blank margin of its own, and its details need the room. */
const FACE_SIZE = 0.78;

/** Rejects if the photos can't be read. */
export async function loadPhotoArt(): Promise<WithPhotos> {
  const gallery = await readGallery();
  // Two faces that look the same and do not match would make a board unfair.
  const photos = gallery.filter(({ twin }) => twin === null);
  return (art, pictures) => {
    const shown = photoNumbers(photos.length, pictures).map((index) => (index === null ? null : photos[index]));
    return {
      ...art,
      theme: { ...art.theme, faceSize: Math.max(art.theme.faceSize, FACE_SIZE) },
      faces: art.faces.map((face, picture) => {
        const entry = shown[picture];
        return entry
          ? { id: entry.photo.id, svg: photoSvg(entry.photo.face), photo: gallery.indexOf(entry) + 1 }
          : face;
      }),
      ownFaces: shown.map((entry) => entry && ((...where): void => drawPhoto(entry.image, ...where))),
    };
  };
}

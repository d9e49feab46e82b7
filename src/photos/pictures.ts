// Opens a player's picture file, and scales, turns and crops it.

import { type Crop, squareOf } from "./crop.ts";

export const MAX_PHOTO_MEGABYTES = 30;
/** Decoding takes 4 MB for each, and a cheap phone ends a page that takes much more than this does. */
export const MAX_MEGAPIXELS = 65;

/** These are in pixels. A face covers a tile on a 4K screen, and an original has room to zoom in. */
const FACE_SIDE = 384;
const ORIGINAL_SIDE = 1400;
const JPEG_QUALITY = 0.86;
/** JPEG has no transparency, so the tile's colour goes under the picture. */
const IVORY = "#fbf3df";

export type PhotoRefusal = "tooLarge" | "tooManyPixels" | "unreadable";

/** It resolves once the size is known. The browser decodes the pixels only when they are drawn. */
export function loadImage(address: string): Promise<HTMLImageElement> {
  return new Promise((resolve, reject) => {
    const image = new Image();
    image.onload = (): void => resolve(image);
    image.onerror = (): void => reject(new Error("The picture could not be read."));
    image.src = address;
  });
}

export function blankCanvas(width: number, height: number): CanvasRenderingContext2D {
  const context = Object.assign(document.createElement("canvas"), { width, height }).getContext("2d");
  if (!context) throw new Error("The browser gave no 2D canvas.");
  context.imageSmoothingQuality = "high";
  context.fillStyle = IVORY;
  context.fillRect(0, 0, width, height);
  return context;
}

const jpegOf = ({ canvas }: CanvasRenderingContext2D): string => canvas.toDataURL("image/jpeg", JPEG_QUALITY);

/**
 * The picture at a size that is worth keeping, as a `data:` address. The browser stands an image upright by its EXIF
 * data, and the copy has none of that data, such as the place where it was taken.
 */
export async function openPicture(file: Blob): Promise<{ picture: string } | { refusal: PhotoRefusal }> {
  if (file.size > MAX_PHOTO_MEGABYTES * 1e6) return { refusal: "tooLarge" };
  const address = URL.createObjectURL(file);
  try {
    const image = await loadImage(address);
    if (image.width * image.height > MAX_MEGAPIXELS * 1e6) return { refusal: "tooManyPixels" };
    if (image.width * image.height === 0) return { refusal: "unreadable" };
    const scale = Math.min(1, ORIGINAL_SIDE / Math.max(image.width, image.height));
    const [width, height] = [image.width, image.height].map((side) => Math.max(1, Math.round(side * scale)));
    // Unlike an image, a bitmap is decoded off the main thread, and is refused if its file has been cut short.
    const bitmap = await createImageBitmap(file);
    const context = blankCanvas(width, height);
    context.drawImage(bitmap, 0, 0, width, height);
    bitmap.close();
    return { picture: jpegOf(context) };
  } catch {
    return { refusal: "unreadable" };
  } finally {
    URL.revokeObjectURL(address);
  }
}

/** The picture after a quarter turn clockwise. */
export function turnedPicture(image: HTMLImageElement): string {
  const context = blankCanvas(image.height, image.width);
  context.setTransform(0, 1, -1, 0, image.height, 0);
  context.drawImage(image, 0, 0);
  return jpegOf(context);
}

export function faceOf(image: HTMLImageElement, crop: Crop): string {
  const { left, top, side } = squareOf(image, crop);
  const context = blankCanvas(FACE_SIDE, FACE_SIDE);
  context.drawImage(image, left, top, side, side, 0, 0, FACE_SIDE, FACE_SIDE);
  return jpegOf(context);
}

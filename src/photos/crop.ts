// Which square of a picture becomes a face.

/**
 * With a `zoom` of 1 the square is as large as the picture allows. `x` and `y` run from 0, where it touches the left
 * or top edge, to 1, where it touches the opposite one. So every crop lies inside the picture.
 */
export type Crop = Readonly<{ zoom: number; x: number; y: number }>;

export type Size = Readonly<{ width: number; height: number }>;

export const MAX_ZOOM = 5;

/** In an upright photo, a head is usually above the middle. */
export const FIRST_CROP: Crop = { zoom: 1, x: 0.5, y: 0.35 };

const within = (value: number, least: number, most: number): number => Math.min(most, Math.max(least, value));

/** In the picture's pixels. */
export function squareOf({ width, height }: Size, { zoom, x, y }: Crop): { left: number; top: number; side: number } {
  const side = Math.min(width, height) / zoom;
  return { left: x * (width - side), top: y * (height - side), side };
}

/** Zooms about the square's centre, and moves it by a number of its own sides. It stops at the picture's edges. */
export function adjusted(size: Size, crop: Crop, factor: number, across = 0, down = 0): Crop {
  const before = squareOf(size, crop);
  const zoom = within(crop.zoom * factor, 1, MAX_ZOOM);
  const { side } = squareOf(size, { ...crop, zoom });
  const along = (start: number, by: number, length: number): number =>
    length > side ? within((start + (before.side - side) / 2 + by * side) / (length - side), 0, 1) : 0.5;
  return { zoom, x: along(before.left, across, size.width), y: along(before.top, down, size.height) };
}

/** The same square after the picture has made a quarter turn clockwise. */
export function turnedCrop({ zoom, x, y }: Crop): Crop {
  return { zoom, x: 1 - y, y: x };
}

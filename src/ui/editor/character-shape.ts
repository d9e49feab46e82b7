// Makes a board in the shape of a character, an emoji or a short word, as this device's fonts draw it.
import { MAX_SIDE } from "../../rules/index.ts";
import type { Offer } from "./offers.ts";
import { mending, type Rows } from "./painting.ts";

export const MOST_CHARACTERS = 4;

const FONT_PIXELS = 160;

const EMOJI_FONTS = '"Apple Color Emoji", "Segoe UI Emoji", "Noto Color Emoji"';

/** The height of each size in rows. A character of many strokes needs the largest. */
const HEIGHTS = [
  ["small", 10],
  ["medium", 15],
  ["large", 20],
] as const;

/** A cell gets a tile if this much of it is covered. */
const LEAST_COVER = 0.45;

/** A pixel with less than this share of the picture's usual brightness is an eye or a mouth, and becomes a hole. */
const DARK = 0.5;

type Ink = Readonly<{ width: number; height: number; at(x: number, y: number): boolean }>;

/** The inked pixels, cut to their bounds, or null if there are none. */
function inkOf({ data, width }: ImageData): Ink | null {
  const brightness = (pixel: number): number => Math.max(data[4 * pixel], data[4 * pixel + 1], data[4 * pixel + 2]);
  const isSolid = (pixel: number): boolean => data[4 * pixel + 3] > 127;
  const solid = Array.from({ length: data.length / 4 }, (_, pixel) => pixel).filter(isSolid);
  if (solid.length === 0) return null;
  const usual = Uint8Array.from(solid, brightness).sort()[solid.length >> 1];
  const columns = Uint16Array.from(solid, (pixel) => pixel % width).sort();
  const [top, bottom] = [solid[0], solid[solid.length - 1]].map((pixel) => Math.floor(pixel / width));
  return {
    width: columns[columns.length - 1] - columns[0] + 1,
    height: bottom - top + 1,
    at(x: number, y: number): boolean {
      const pixel = (top + y) * width + columns[0] + x;
      return isSolid(pixel) && brightness(pixel) >= usual * DARK;
    },
  };
}

function rowsOf({ width, height, at }: Ink, wantedRows: number): Rows {
  // A flat character, such as 一, is measured by its width.
  const pixelsPerCell = Math.max(Math.max(height, Math.min(width, FONT_PIXELS) * 0.7) / wantedRows, width / MAX_SIDE);
  const [rows, cols] = [height, width].map((side) => Math.max(1, Math.round(side / pixelsPerCell)));
  function isCovered(row: number, col: number): boolean {
    let [inked, all] = [0, 0];
    for (let y = Math.floor((row * height) / rows); y < ((row + 1) * height) / rows; y++) {
      for (let x = Math.floor((col * width) / cols); x < ((col + 1) * width) / cols; x++, all++)
        inked += Number(at(x, y));
    }
    return inked >= all * LEAST_COVER;
  }
  const line = (row: number): string =>
    Array.from({ length: cols }, (_, col) => (isCovered(row, col) ? "?" : ".")).join("");
  return mending(Array.from({ length: rows }, (_, row) => line(row))).rows;
}

/** The shape in each size, or none if the text draws nothing. */
export function shapesOf(text: string): Offer[] {
  const context = document.createElement("canvas").getContext("2d", { willReadFrequently: true });
  if (!context) return [];
  const { canvas } = context;
  // A text font may have an outline of an emoji, where the colour font has a solid shape.
  const family = /\p{Emoji_Presentation}|\ufe0f/u.test(text) ? `${EMOJI_FONTS}, sans-serif` : "sans-serif";
  // Bold strokes would run into each other in a Chinese character.
  const font = `${/\p{Script=Han}/u.test(text) ? 500 : 700} ${FONT_PIXELS}px ${family}`;
  context.font = font;
  // Sizing a canvas resets its font.
  canvas.width = Math.min(context.measureText(text).width, 2 * MOST_CHARACTERS * FONT_PIXELS) + FONT_PIXELS;
  canvas.height = 2 * FONT_PIXELS;
  Object.assign(context, { font, fillStyle: "white", textBaseline: "middle" });
  context.fillText(text, FONT_PIXELS / 2, FONT_PIXELS);
  const ink = inkOf(context.getImageData(0, 0, canvas.width, canvas.height));
  const shapes = ink ? HEIGHTS.map(([meaning, height]) => ({ meaning, rows: rowsOf(ink, height) })) : [];
  const oneLine = (rows: Rows): string => rows.join("/");
  return shapes.filter(
    ({ rows }, index) =>
      oneLine(rows).includes("?") && shapes.findIndex((other) => oneLine(other.rows) === oneLine(rows)) === index,
  );
}

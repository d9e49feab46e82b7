// Writes one text of a word pair on a tile's face. It is drawn as text, so no character in it has any other meaning.

import { type FittedText, fitText, LINE_HEIGHT } from "./fit-text.ts";

/** The two columns differ in ink, so that the eye can pass over half of the tiles when it looks for a partner. */
const INKS = ["#241608", "#a3141a"];
/** The system's font has the plain letter shapes that learners know, and falls back to one for any script. */
const fontAt = (pixels: number): string => `600 ${pixels}px system-ui, sans-serif`;
const MEASURING_PIXELS = 100;
/** The part of the square that the text may cover. */
const FILL = 0.93;
const STARTS_RIGHT_TO_LEFT = /^\P{L}*[\p{Script=Arabic}\p{Script=Hebrew}\p{Script=Thaana}\p{Script=Syriac}]/u;

type Drawing = (context: CanvasRenderingContext2D, x: number, y: number, size: number) => void;

function fit(context: CanvasRenderingContext2D, text: string): FittedText {
  const widths = new Map<string, number>();
  context.font = fontAt(MEASURING_PIXELS);
  return fitText(text, (part) => {
    const width = widths.get(part) ?? context.measureText(part).width / MEASURING_PIXELS;
    widths.set(part, width);
    return width;
  });
}

/** `side` is the text's column, 0 or 1. The drawing fits the text once, and can then be made at any size. */
export function wordDrawing(text: string, side: number): Drawing {
  let fitted: FittedText | null = null;
  return (context, x, y, size) => {
    context.save();
    fitted ??= fit(context, text);
    const { lines } = fitted;
    const pixels = fitted.size * size * FILL;
    // Stacked accents can reach any height, and must not spill into the neighbouring face.
    context.beginPath();
    context.rect(x, y, size, size);
    context.clip();
    context.font = fontAt(pixels);
    context.direction = STARTS_RIGHT_TO_LEFT.test(text) ? "rtl" : "ltr";
    context.textAlign = "center";
    context.fillStyle = INKS[side];
    // The ink is centred and not the lines' boxes, since scripts sit very differently on their baselines.
    const step = pixels * LINE_HEIGHT;
    const metrics = lines.map((line) => context.measureText(line));
    const [ascent, descent] = [metrics[0].actualBoundingBoxAscent, metrics[lines.length - 1].actualBoundingBoxDescent];
    const baseline = y + (size + ascent - descent - step * (lines.length - 1)) / 2;
    context.translate(x + size / 2, 0);
    context.scale(Math.min(1, (size * FILL) / Math.max(...metrics.map(({ width }) => width))), 1);
    for (const [index, line] of lines.entries()) context.fillText(line, 0, Math.round(baseline + index * step));
    context.restore();
  };
}

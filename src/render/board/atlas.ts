// Paints the texture atlas: a theme's pictures and the digits, at exactly the size that the first board shows them.

import { createYielder, nextTask } from "../../tasks/time-slicing.ts";
import { canvasContext } from "../canvas-texture.ts";
import type { Art } from "../frame.ts";
import type { Uniforms } from "../pass.ts";

const GLYPHS = "0123456789+";
/** A theme's pictures take the slots from 0 on, and the goals' pictures follow them. Word pairs may take up to 80. */
export const THEME_SLOTS = 40;
/** The slots whose picture can be a tile's face, which include the six of keys and firecrackers. */
export const PICTURE_SLOTS = THEME_SLOTS + 6;
/** Negative slots stand for tiles that show no picture. These numbers must match atlas.glsl. */
export const BLANK_SLOTS = { faceDown: -1, wall: -2, veiled: -3 } as const;
export const SLOTS_ACROSS = 8;
/** A document for each picture takes three times as long, and one for them all would hold up a frame. */
const PICTURES_PER_SHEET = 8;
const GLYPH_FONT = '"El Messiri", serif';

/** The padding leaves room for the outline, and a transparent texel between neighbouring slots. */
const paddingFor = (size: number): number => Math.ceil(size * 0.02) + 2;
const slotSizeFor = (size: number): number => size + 2 * paddingFor(size);

/** The glyphs lie before slot 0, so that any number of pictures can follow. Their count must match atlas.glsl. */
export function glyphSlot(glyph: string): number {
  return GLYPHS.indexOf(glyph) - GLYPHS.length;
}

export function atlasUniforms(size: number): Uniforms {
  return { u_pictureSize: size, u_slotSize: slotSizeFor(size), u_slotsAcross: SLOTS_ACROSS };
}

function cornerOf(slot: number, size: number): [x: number, y: number] {
  const start = (index: number): number => index * slotSizeFor(size) + paddingFor(size);
  const place = slot + GLYPHS.length;
  return [start(place % SLOTS_ACROSS), start(Math.floor(place / SLOTS_ACROSS))];
}

/** Firefox rasterises an SVG at its stated size, so the size goes into the document. */
export async function decode(svg: string, width: number, height: number = width): Promise<HTMLImageElement> {
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(svg.replace("<svg", `<svg width="${width}" height="${height}"`))}`;
  await image.decode();
  return image;
}

/** A picture as a part of a larger document, where it lies in its slot and its ids are its own. */
function inSlot(svg: string, slot: number, size: number): string {
  const [x, y] = cornerOf(slot, size);
  return svg
    .replace("<svg", `<svg x="${x}" y="${y}" width="${size}" height="${size}"`)
    .replace(/ id="|url\(#|href="#/g, `$&s${slot}-`);
}

function outline(context: CanvasRenderingContext2D, pictures: HTMLCanvasElement, width: number): void {
  for (let step = 0; step < 8; step++) {
    const angle = (step * Math.PI) / 4;
    context.drawImage(pictures, Math.cos(angle) * width, Math.sin(angle) * width);
  }
  context.globalCompositeOperation = "source-in";
  context.fillStyle = "rgb(74 48 30 / 0.85)";
  context.fillRect(0, 0, pictures.width, pictures.height);
  context.globalCompositeOperation = "source-over";
}

function writeGlyphs(context: CanvasRenderingContext2D, size: number): void {
  context.font = `700 ${size}px ${GLYPH_FONT}`;
  context.textAlign = "center";
  context.lineJoin = "round";
  context.lineWidth = size * 0.12;
  context.strokeStyle = "#4a1206";
  context.fillStyle = "#fff";
  for (const glyph of GLYPHS) {
    const [x, y] = cornerOf(glyphSlot(glyph), size);
    context.strokeText(glyph, x + size / 2, y + size * 0.82);
    context.fillText(glyph, x + size / 2, y + size * 0.82);
  }
}

export async function paintAtlas(
  { faces, theme, goals, ownFaces = [] }: Art,
  size: number,
): Promise<HTMLCanvasElement> {
  // Without the font, the digits fall back to the system's.
  const font = document.fonts.load(`700 1em ${GLYPH_FONT}`, GLYPHS).catch(() => []);
  const svgs = [...faces.map((face) => face.svg), ...(goals?.pictures ?? [])];
  const count = Math.max(svgs.length, ownFaces.length);
  const rows = Math.ceil((GLYPHS.length + count) / SLOTS_ACROSS);
  const [width, height] = [SLOTS_ACROSS * slotSizeFor(size), rows * slotSizeFor(size)];
  const pictures = canvasContext(width, height);
  const yieldIfDue = createYielder();
  // A browser may finish a decoding only with its next frame, so they are all started before any is waited for.
  const parts = svgs.map((svg, slot) => (ownFaces[slot] ? "" : inSlot(svg, slot, size)));
  const decodings: Promise<HTMLImageElement>[] = [];
  while (parts.length > 0) {
    // The browser parses a sheet in a microtask, which the yielder would notice one sheet too late.
    await nextTask();
    const sheet = parts.splice(0, PICTURES_PER_SHEET).join("");
    decodings.push(decode(`<svg xmlns="http://www.w3.org/2000/svg">${sheet}</svg>`, width, height));
  }
  for (const image of await Promise.all(decodings)) {
    await yieldIfDue();
    pictures.drawImage(image, 0, 0);
  }
  for (const [slot, draw] of ownFaces.entries()) {
    await yieldIfDue();
    draw?.(pictures, ...cornerOf(slot, size), size);
  }
  await Promise.all([font, yieldIfDue()]);
  const context = canvasContext(width, height);
  if (theme.outlined) outline(context, pictures.canvas, Math.max(0.6, size * 0.014));
  context.drawImage(pictures.canvas, 0, 0);
  writeGlyphs(context, size);
  return context.canvas;
}

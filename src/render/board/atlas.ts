// Rasterises a theme's pictures and the digits at exactly the size they are shown.
import type { Art } from "../frame.ts";
import type { Uniforms } from "../pass.ts";
import { canvasContext } from "../sheet.ts";
import { inSlices } from "../slices.ts";

const GLYPHS = "0123456789+";
/** The glyphs take the slots after them. */
export const PICTURES = 40;
export const SLOTS_ACROSS = 8;
const SLOTS_DOWN = 7;
const GLYPH_FONT = '"El Messiri", serif';

/** Room for the outline, and a clear texel between neighbours. */
const paddingFor = (size: number): number => Math.ceil(size * 0.02) + 2;
const slotSizeFor = (size: number): number => size + 2 * paddingFor(size);

export function glyphSlot(glyph: string): number {
  return PICTURES + GLYPHS.indexOf(glyph);
}

export function atlasUniforms(size: number): Uniforms {
  return { u_pictureSize: size, u_slotSize: slotSizeFor(size), u_slotsAcross: SLOTS_ACROSS };
}

function cornerOf(slot: number, size: number): [x: number, y: number] {
  const start = (index: number): number => index * slotSizeFor(size) + paddingFor(size);
  return [start(slot % SLOTS_ACROSS), start(Math.floor(slot / SLOTS_ACROSS))];
}

/** Firefox rasterises an SVG at its stated size, so the size goes into the document. */
async function decode(svg: string, size: number): Promise<HTMLImageElement> {
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(svg.replace("<svg", `<svg width="${size}" height="${size}"`))}`;
  await image.decode();
  return image;
}

function outline(sheet: CanvasRenderingContext2D, pictures: HTMLCanvasElement, width: number): void {
  for (let step = 0; step < 8; step++) {
    const angle = (step * Math.PI) / 4;
    sheet.drawImage(pictures, Math.cos(angle) * width, Math.sin(angle) * width);
  }
  sheet.globalCompositeOperation = "source-in";
  sheet.fillStyle = "rgb(74 48 30 / 0.85)";
  sheet.fillRect(0, 0, pictures.width, pictures.height);
  sheet.globalCompositeOperation = "source-over";
}

function writeGlyphs(sheet: CanvasRenderingContext2D, size: number): void {
  sheet.font = `700 ${size}px ${GLYPH_FONT}`;
  sheet.textAlign = "center";
  sheet.lineJoin = "round";
  sheet.lineWidth = size * 0.12;
  sheet.strokeStyle = "#4a1206";
  sheet.fillStyle = "#fff";
  for (const glyph of GLYPHS) {
    const [x, y] = cornerOf(glyphSlot(glyph), size);
    sheet.strokeText(glyph, x + size / 2, y + size * 0.82);
    sheet.fillText(glyph, x + size / 2, y + size * 0.82);
  }
}

export async function paintAtlas({ faces, theme }: Art, size: number): Promise<HTMLCanvasElement> {
  // Without the font, the digits fall back to the system's.
  const font = document.fonts.load(`700 1em ${GLYPH_FONT}`, GLYPHS).catch(() => []);
  const [width, height] = [SLOTS_ACROSS * slotSizeFor(size), SLOTS_DOWN * slotSizeFor(size)];
  const pictures = canvasContext(width, height);
  const giveWay = inSlices();
  for (const [slot, { svg }] of faces.entries()) {
    await giveWay();
    pictures.drawImage(await decode(svg, size), ...cornerOf(slot, size));
  }
  await Promise.all([font, giveWay()]);
  const sheet = canvasContext(width, height);
  if (theme.outlined) outline(sheet, pictures.canvas, Math.max(0.6, size * 0.014));
  sheet.drawImage(pictures.canvas, 0, 0);
  writeGlyphs(sheet, size);
  return sheet.canvas;
}

// Three tiles in a row: what the theme picker shows before a theme is loaded.
import type { FaceArt } from "../../src/model/faces.ts";
import { IVORY, JADE } from "./palette.ts";
import { element, type Point, svgDocument } from "./svg.ts";

const CELL = 100;
const FACE = 72;

/** Dark ink needs the ivory under it, whatever the colour of the picker. */
function tile(column: number): string {
  const slab = (y: number, fill: string): string =>
    element("rect", { x: column * CELL + 4, y, width: 92, height: 90, rx: 12, fill });
  return slab(8, JADE) + slab(2, IVORY);
}

/** A face as a part of another document, with its top left corner at the point. */
export function nestedFace(face: FaceArt, [x, y]: Point, side: number): string {
  const place = `x="${x}" y="${y}" width="${side}" height="${side}"`;
  // Every minified face calls its first gradient "a", so ids get a prefix before faces share a document.
  return face.svg.replace(/ id="|url\(#|href="#/g, `$&${face.id}-`).replace(/xmlns="[^"]*"/, place);
}

export function preview(faces: readonly FaceArt[], ids: readonly string[]): string {
  const row = ids.map((id, column) => {
    const face = faces.find((candidate) => candidate.id === id);
    if (!face) throw new Error(`The preview names "${id}", which is not in its theme.`);
    return tile(column) + nestedFace(face, [column * CELL + 14, 11], FACE);
  });
  return svgDocument(ids.length * CELL, CELL, 1, element("g", {}, ...row));
}

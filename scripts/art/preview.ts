// Three faces in a row: what the theme picker shows before a theme is loaded.
import type { FaceArt } from "../../src/model/faces.ts";
import { element, svgDocument } from "./svg.ts";

const CELL = 100;
const FACE = 72;
const MARGIN = (CELL - FACE) / 2;

function placed(face: FaceArt, column: number): string {
  const place = `x="${column * CELL + MARGIN}" y="${MARGIN}" width="${FACE}" height="${FACE}"`;
  // Every minified face calls its first gradient "a", so ids get a prefix before faces share a document.
  return face.svg.replace(/ id="|url\(#|href="#/g, `$&${face.id}-`).replace(/xmlns="[^"]*"/, place);
}

export function preview(faces: readonly FaceArt[], ids: readonly string[]): string {
  const row = ids.map((id, column) => {
    const face = faces.find((candidate) => candidate.id === id);
    if (!face) throw new Error(`The preview names "${id}", which is not in its theme.`);
    return placed(face, column);
  });
  return svgDocument(ids.length * CELL, CELL, 1, element("g", {}, ...row));
}

// Compares boards whatever symbols their faces have.
import { ImportError, importBoard } from "../../src/importer/index.ts";
import { FACE_SYMBOLS } from "../../src/rules/index.ts";

/** Renames the faces in the order in which they come. */
export function renamed(shape: string) {
  const faces = [...new Set(shape.match(/[a-z\d]/gi))];
  return shape.replace(/[a-z\d]/gi, (face) => FACE_SYMBOLS[faces.indexOf(face)]);
}

export const shapesOf = (text: string) => importBoard(text).map(({ shape }) => renamed(shape));

export function problemIn(text: string) {
  try {
    return importBoard(text)[0].shape;
  } catch (error) {
    if (error instanceof ImportError) return error.problem;
    throw error;
  }
}

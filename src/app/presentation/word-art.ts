// The art of a board of word pairs, whose faces are texts.

import type { WordPair } from "../../model/word-pairs.ts";
import type { Art } from "../../render/frame.ts";
import { wordDrawing } from "../../vocabulary/draw-word.ts";

/** A text gets all of the tile's face inside its bevel. */
const FACE_SIZE = 0.86;

export function wordArt({ theme }: Art, pairs: readonly WordPair[]): Art {
  return {
    theme: { ...theme, outlined: false, faceSize: FACE_SIZE },
    faces: [],
    ownFaces: pairs.flatMap((pair) => pair.map(wordDrawing)),
  };
}

// A face's id and names, written as one row of a table.
import type { FaceArt } from "../../src/model/faces.ts";

/** Traditional names use Taiwan's vocabulary: they are not the Simplified ones converted. */
export type FaceLabel = readonly [id: string, english: string, simplified: string, traditional: string];

export function labelledFace([id, english, simplified, traditional]: FaceLabel, svg: string): FaceArt {
  return { id, name: { en: english, "zh-Hans": simplified, "zh-Hant": traditional }, svg };
}

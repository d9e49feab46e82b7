// Turns text that the player brings or types into boards to choose from.
import { ImportError, type ImportProblem, type Meaning, readingsOf } from "../../importer/index.ts";
import { MAX_TEXT_LENGTH } from "../../rules/index.ts";
import type { Rows } from "./painting.ts";
import { rowsIn } from "./sheet.ts";

/** One of the boards that a text could mean, or one of the sizes of a character's shape. */
export type Offer = Readonly<{
  rows: Rows;
  meaning: Meaning | "typed" | "small" | "medium" | "large";
  leftOut?: readonly string[];
  part?: number;
}>;

/** The first offer is taken at once. There is none if there is a problem. */
export type Offered = Readonly<{ offers: readonly Offer[]; problem: ImportProblem | null }>;

export function offersForPasted(text: string): Offered {
  try {
    const offers = readingsOf(text).map(({ shape, meaning, leftOut, part }) => ({
      rows: shape.split("/"),
      meaning,
      leftOut,
      part,
    }));
    return { offers, problem: null };
  } catch (error) {
    if (error instanceof ImportError) return { offers: [], problem: error.problem };
    throw error;
  }
}

/** Whoever types board text means it as it is, so `aa` must not turn into a mask on the way to `aabb`. */
export function offersForTyped(text: string): Offered {
  const isBoardText = text.length <= MAX_TEXT_LENGTH && /^[a-z\d?#./\n]*$/i.test(text) && /[a-z?#.]/i.test(text);
  const rows = isBoardText && rowsIn(text);
  return rows ? { offers: [{ rows, meaning: "typed" }], problem: null } : offersForPasted(text);
}

/**
 * Whether text that is put into the field in one go is a board of its own. It is not if it is a part of a row, or if it
 * completes the board text round it.
 */
export function isWholeBoard(inserted: string, before: string, after: string): boolean {
  if (before.trim() + after.trim() === "") return inserted.length > 1;
  return /\S\s*[\n/]\s*\S|^\s*[[{]/.test(inserted) && !rowsIn(before + inserted + after);
}

// What the importer's stages hand to each other: text is split into tables, and each table is given its meanings.
import type { ImportProblem } from "./problem.ts";

/** How unlikely a way of reading is. The doubts of the stages add up, and the reading with the least comes first. */
export const DOUBT = {
  /** The text itself confirms it, as a size line that fits does. */
  confirmed: -1,
  none: 0,
  /** It comes first if the usual way leaves a tile without a partner. */
  slight: 1,
  unpaired: 2,
  /** It is offered as a choice, but never stands in for a likelier reading that has an odd count. */
  remote: 3,
  unreadable: 3.5,
} as const;

/** One way to split the text into cells. An empty string is a blank. `leftOut` quotes what was taken for no cells. */
export type Table = Readonly<{ cells: readonly (readonly string[])[]; doubt: number; leftOut: readonly string[] }>;

/**
 * `mask` marks where tiles are dealt, and `inverse` is a mask with tiles and holes swapped. In `faces` each symbol is a
 * face, but for the usual marks of holes and walls. `allFaces` takes 0 and such marks for faces too, `noWalls` takes -1
 * for a hole, and `withBorder` keeps an empty border.
 */
export type Meaning = "mask" | "inverse" | "faces" | "allFaces" | "noWalls" | "withBorder";

export type Reading = Readonly<{
  /** Board text, with `/` between rows. */
  shape: string;
  meaning: Meaning;
  leftOut: readonly string[];
  /** Counts from 1, where the text holds several boards. */
  part?: number;
  /** Why it can't be played as it is: an odd count, or too many faces. */
  problem: ImportProblem | null;
}>;

export type Refusal = Readonly<{ shape: null; problem: ImportProblem }>;

export type Candidate = (Reading | Refusal) & Readonly<{ doubt: number }>;

export function refusal(problem: ImportProblem, doubt: number = DOUBT.none): Candidate {
  return { shape: null, problem, doubt };
}

export function likeliestFirst(candidates: readonly Candidate[]): Candidate[] {
  return [...candidates].sort((one, other) => one.doubt - other.doubt);
}

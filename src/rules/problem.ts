// Why a player's input was refused, as data, so that it can be put into the player's language.

import { describeProblem } from "./problem-text.ts";

/** Rows and columns count from 1 here, as people do. */
export type Problem =
  | { code: "noTiles" }
  | { code: "textTooLong"; limit: number }
  | { code: "boardTooLarge"; rows: number; cols: number; limit: number }
  | { code: "unevenRows"; row: number; length: number; expected: number }
  | { code: "unknownSymbol"; row: number; col: number; symbol: string }
  | { code: "oddFace"; symbol: string; count: number }
  | { code: "iceMismatch" }
  | { code: "badDate" | "futureDate"; value: string }
  | { code: "doubtfulSeed"; end: string }
  | { code: "levelClosed" | "duelClosed"; number: number }
  | { code: "tooManyFaces"; count: number; limit: number }
  | { code: "moreFacesThanPairs"; kinds: number; pairs: number }
  | { code: "wordListSize"; limit: number }
  | { code: "badWordPair"; row: number; limit: number }
  | { code: "noPair"; rows: number; cols: number }
  | { code: "outOfRange"; field: Field; value: string; min: number; max: number }
  | { code: "unknownValue"; field: Field; value: string; choices: readonly string[] }
  | { code: "valueTooLong"; field: Field; limit: number };

/** The fields have the names of the parameters in a game's URL. */
export type Field =
  | "mode"
  | "level"
  | "rows"
  | "cols"
  | "kinds"
  | "pairs"
  | "time"
  | "shift"
  | "rule"
  | "seed"
  | "lang"
  | "theme"
  | "festival"
  | "shape"
  | "deal"
  | "opponent"
  | "rounds"
  | "rivals"
  | "pace"
  | "beat"
  | "score"
  | "combo"
  | "by"
  | "duel";

export class InputError extends Error {
  readonly problem: Problem;

  constructor(problem: Problem) {
    super(describeProblem(problem));
    this.name = "InputError";
    this.problem = problem;
  }
}

/** Shortens a player's text for quoting in a message. */
export function excerpt(text: string): string {
  const characters = [...text.slice(0, 100)];
  return characters.length > 24 ? `${characters.slice(0, 24).join("")}…` : text;
}

export function oneOf<T extends string>(field: Field, value: string, choices: readonly T[]): T {
  const choice = choices.find((candidate) => candidate === value);
  if (choice === undefined) throw new InputError({ code: "unknownValue", field, value: excerpt(value), choices });
  return choice;
}

/** Reads digits, full-width ones too. Signs, fractions and exponents are refused. */
export function wholeNumber(field: Field, text: string, min: number, max: number): number {
  const digits = text.normalize("NFKC").trim();
  const value = Number(digits);
  if (/^\d+$/.test(digits) && value >= min && value <= max) return value;
  throw new InputError({ code: "outOfRange", field, value: excerpt(text), min, max });
}

// Why a player's input was refused, as data, so that it can be put into the player's language.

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

const FIELD_NAMES: Record<Field, string> = {
  mode: "mode",
  level: "level",
  rows: "number of rows",
  cols: "number of columns (cols)",
  kinds: "number of faces (kinds)",
  pairs: "number of pairs",
  time: "time in seconds",
  shift: "shift",
  rule: "rule",
  seed: "seed",
  lang: "language (lang)",
  festival: "Festival",
  theme: "theme",
  shape: "shape",
  deal: "deal",
  pace: "pace",
  beat: "time to beat",
  score: "score",
  combo: "combo",
  by: "name (by)",
  opponent: "opponent",
  rounds: "number of rounds",
  rivals: "number of rivals",
  duel: "duel",
};

/** The English wording, for the error's message and for English-speaking players alike. */
export function describeProblem(problem: Problem): string {
  switch (problem.code) {
    case "noTiles":
      return "The board has no tiles. It needs at least one pair.";
    case "textTooLong":
      return `The board text is longer than ${problem.limit} characters.`;
    case "boardTooLarge":
      return `The board has ${problem.rows} rows and ${problem.cols} columns. The most is ${problem.limit} of each.`;
    case "unevenRows":
      return `Row ${problem.row} of the board has a length of ${problem.length}, but row 1 has ${problem.expected}.`;
    case "unknownSymbol":
      return `Unknown symbol “${problem.symbol}” in row ${problem.row}, column ${problem.col} of the board.`;
    case "oddFace":
      return `Face “${problem.symbol}” has an odd count (${problem.count}). Every tile needs a partner.`;
    case "iceMismatch":
      return "The ice map must be the size of the board, with * on tiles only and . elsewhere.";
    case "badDate":
      return `“${problem.value}” is no date.`;
    case "futureDate":
      return `${problem.value} is in the future.`;
    case "doubtfulSeed":
      return `This link’s seed ends in “${problem.end}”. If that came from the text around the link, take it off to get the sender’s board.`;
    case "levelClosed":
      return `Level ${problem.number} is not open yet. Play Challenge to reach it.`;
    case "duelClosed":
      return `Duel ${problem.number} is not open yet. Play Challenge to reach it.`;
    case "tooManyFaces":
      return `The board has ${problem.count} different faces. A game can show at most ${problem.limit}.`;
    case "moreFacesThanPairs":
      return `Too many faces (kinds): ${problem.kinds} were asked for, but the number of pairs is only ${problem.pairs}.`;
    case "wordListSize":
      return `A word list needs at least 2 pairs, and may take at most ${problem.limit} bytes.`;
    case "badWordPair":
      return `Line ${problem.row} of the word list needs two texts of at most ${problem.limit} characters.`;
    case "noPair":
      return `A board of ${problem.rows} × ${problem.cols} has no room for a pair. Add rows or columns.`;
    case "outOfRange":
      return `The ${FIELD_NAMES[problem.field]} must be a whole number from ${problem.min} to ${problem.max}, not “${problem.value}”.`;
    case "unknownValue":
      return `Unknown ${FIELD_NAMES[problem.field]} “${problem.value}”. Choose from: ${problem.choices.join(", ")}.`;
    case "valueTooLong":
      return `The ${FIELD_NAMES[problem.field]} is longer than ${problem.limit} characters.`;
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

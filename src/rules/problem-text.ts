// A problem in English, for those who use the rules in Node. The page's build leaves this file out.

import type { Field, Problem } from "./problem.ts";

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

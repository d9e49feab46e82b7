// Why a text could not be read as a board, as data, so that it can be put into the player's language.
import { describeProblem, type Problem } from "../rules/index.ts";

/** The causes that only a foreign notation can have. */
export type NotationProblem =
  | { code: "notABoard"; symbol: string }
  | { code: "sizeMismatch"; size: string; rows: number; cols: number }
  | { code: "bracketLeftOpen" }
  | { code: "noRowLength"; count: number };

export type ImportProblem = Problem | NotationProblem;

const NOTATION_CODES: readonly string[] = ["notABoard", "sizeMismatch", "bracketLeftOpen", "noRowLength"];

export function isNotationProblem(problem: ImportProblem): problem is NotationProblem {
  return NOTATION_CODES.includes(problem.code);
}

function describe(problem: ImportProblem): string {
  switch (problem.code) {
    case "notABoard":
      return `This does not look like a board: “${problem.symbol}” has an odd count, as most of the rest has. Every tile needs a partner.`;
    case "sizeMismatch":
      return `The first line gives the size “${problem.size}”, but the rows and columns under it are ${problem.rows} × ${problem.cols}.`;
    case "bracketLeftOpen":
      return "A bracket is never closed. The text may have been cut short.";
    case "noRowLength":
      return `This is one row of ${problem.count} cells, which is too long. Put each row on a line of its own.`;
    case "oddFace":
      if (problem.symbol !== "?") return describeProblem(problem);
      return `The tiles to deal (“?”) have an odd count (${problem.count}). Every tile needs a partner.`;
    default:
      return describeProblem(problem);
  }
}

export class ImportError extends Error {
  readonly problem: ImportProblem;

  constructor(problem: ImportProblem) {
    super(describe(problem));
    this.name = "ImportError";
    this.problem = problem;
  }
}

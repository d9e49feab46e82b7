// Why input was refused, in English.
import type { DataProblem } from "../../model/records.ts";

export { describeProblem as problem } from "../../rules/index.ts";

export function dataProblem(problem: DataProblem): string {
  switch (problem.code) {
    case "tooLarge":
      return `That is too large: the limit is ${problem.megabytes} MB. Nothing was changed.`;
    case "unreadable":
      return "That file or link can’t be read. It may be cut short or damaged. Nothing was changed.";
    case "foreign":
      return "That is not a Lianliankan backup or replay. Nothing was changed.";
    case "newer":
      return "That comes from a newer version of the game. Update the game to open it. Nothing was changed.";
    case "invalid":
      return `That file or link is damaged at “${problem.where}”. Nothing was changed.`;
  }
}

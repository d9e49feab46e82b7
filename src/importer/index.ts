// Reads a board in whatever notation it was kept elsewhere. docs/boards.md lists the notations.
import { MAX_TEXT_LENGTH } from "../rules/index.ts";
import { boardsInArrays } from "./arrays.ts";
import { paragraphsOf, readLines } from "./captions.ts";
import { ImportError } from "./problem.ts";
import { readTable } from "./read-table.ts";
import { type Candidate, DOUBT, likeliestFirst, type Reading } from "./reading.ts";
import { plainText } from "./text.ts";

export { ImportError, type ImportProblem, isNotationProblem } from "./problem.ts";
export type { Meaning, Reading } from "./reading.ts";

/** Of a file with more boards than this, only the first are read. */
const MOST_BOARDS = 60;

/** The likeliest reading of each of several boards. One that can't be read keeps its number, but is not offered. */
function oneOfEach(boards: readonly Candidate[][]): Candidate[] {
  const firsts = boards.slice(0, MOST_BOARDS).flatMap((candidates) => likeliestFirst(candidates).slice(0, 1));
  return firsts.map((first, index) => ({ ...first, part: index + 1, doubt: DOUBT.none }));
}

/** The board in one of the game's own links. */
function boardInLink(text: string): string | null {
  const query = /^\S*?[?&](board=\S*)$/.exec(text.trim())?.[1];
  return query ? new URLSearchParams(query).get("board") : null;
}

function candidatesIn(text: string): Candidate[] {
  const arrays = boardsInArrays(text)
    .slice(0, MOST_BOARDS)
    .map((tables) => tables.flatMap(readTable));
  if (arrays.length > 0) return arrays.length === 1 ? arrays[0] : oneOfEach(arrays);

  const lines = text.split("\n");
  const whole = readLines(lines);
  const paragraphs = paragraphsOf(lines).slice(0, MOST_BOARDS);
  const parts = paragraphs.length > 1 ? oneOfEach(paragraphs.map(readLines)) : [];
  // Blank lines part boards only if each part is a board. Otherwise they are just blank lines inside one.
  if (parts.length < 2 || parts.some(({ problem }) => problem)) return whole;
  return whole[0]?.problem === null ? [...whole, ...parts.map((part) => ({ ...part, doubt: DOUBT.slight }))] : parts;
}

/**
 * Like `importBoard`, but the first reading may have a `problem` that an edit can mend, such as an odd count.
 * Throws an ImportError if the text can't be laid out as a board at all.
 */
export function readingsOf(text: string): Reading[] {
  if (text.length > MAX_TEXT_LENGTH) throw new ImportError({ code: "textTooLong", limit: MAX_TEXT_LENGTH });
  const candidates = likeliestFirst(candidatesIn(plainText(boardInLink(text) ?? text)));
  const likeliest = candidates.at(0);
  if (!likeliest?.shape) throw new ImportError(likeliest?.problem ?? { code: "noTiles" });
  const readings: Reading[] = [];
  for (const { doubt, ...reading } of candidates) {
    if (reading.shape === null || doubt > likeliest.doubt + DOUBT.remote) continue;
    const worthShowing = readings.length === 0 || reading.part !== undefined || reading.problem === null;
    if (worthShowing && !readings.some(({ shape }) => shape === reading.shape)) readings.push(reading);
  }
  return readings;
}

/**
 * The readings that can be played, likeliest first. Throws an ImportError that names the cause if the likeliest can't
 * be, since a less likely one in its place would be a misreading.
 */
export function importBoard(text: string): Reading[] {
  const readings = readingsOf(text);
  if (readings[0].problem) throw new ImportError(readings[0].problem);
  return readings.filter(({ problem }) => problem === null);
}

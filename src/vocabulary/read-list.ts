// Reads a word list as people paste it. Whatever it leaves out or has to guess, it names in a note.

import { isWordPair, listFits, listText, sharedFaces, type WordPair } from "../model/word-pairs.ts";
import { headerRows, isTotal } from "./header.ts";
import { hasTwoTexts, type Row, type Separator, splitRows } from "./split-rows.ts";

/** Several times what a list can hold, with room for further columns. */
export const MAX_PASTE_LENGTH = 20_000;

/** What the player has chosen in place of a guess. `columns` index the reading's own list of them. */
export type ListChoices = Readonly<{ separator?: Separator; header?: boolean; columns?: readonly [number, number] }>;

/** A line that is not on the board, and why. `text` is the line's first. */
export type LeftOut = Readonly<{
  reason:
    | "title"
    | "header"
    | "total"
    | "noPartner"
    | "tooManyParts"
    | "badQuotes"
    | "tooLong"
    | "repeated"
    | "listFull";
  line: number;
  text: string;
}>;

export type Reading = Readonly<{
  pairs: readonly WordPair[];
  leftOut: readonly LeftOut[];
  /** The sets of lines that have a text in common, so that any two of their tiles match. */
  shared: readonly Readonly<{ text: string; lines: readonly number[] }>[];
  separator: Separator;
  /** Every separator that the text may have been written with. */
  separators: readonly Separator[];
  header: boolean;
  /** A text from each column, to know it by. The pairs come from the two that are `chosen`. */
  columns: readonly string[];
  chosen: readonly [number, number];
}>;

type Line = Readonly<{ line: number; pair: WordPair }>;

function commonest(values: readonly number[]): number {
  const counts = new Map<number, number>();
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  return [...counts].sort(([a, aCount], [b, bCount]) => bCount - aCount || a - b).at(0)?.[0] ?? 0;
}

/** Whether a column numbers the rows. Its first cell may be its name. */
function isNumbering(cells: readonly string[]): boolean {
  const numbers = cells.slice(/\d/.test(cells[0]) ? 0 : 1).map((cell) => Number(cell || Number.NaN));
  return numbers.length > 1 && numbers.every((number, index) => number === numbers[0] + index);
}

/** The columns that hold texts. A row that is longer than most has a separator inside a text. */
function textColumns(rows: readonly Row[]): { width: number; columns: number[] } {
  const width = commonest(rows.map(({ cells }) => cells.length));
  const cellsOf = (column: number): string[] => rows.map(({ cells }) => cells[column] ?? "");
  const fitting = rows.filter(({ cells }) => cells.length <= width);
  const filled = [...Array(width).keys()].filter((column) => fitting.some(({ cells }) => cells[column]));
  return { width, columns: filled.length > 2 && isNumbering(cellsOf(filled[0])) ? filled.slice(1) : filled };
}

function sharedLines(kept: readonly Line[]): Reading["shared"] {
  const faces = sharedFaces(kept.map(({ pair }) => pair));
  return [...new Set(faces)].flatMap((face) => {
    const group = kept.filter((_, index) => faces[index] === face);
    const texts = group.flatMap(({ pair }) => [...new Set(pair)]);
    const text = texts.find((candidate, index) => texts.indexOf(candidate) < index);
    return text === undefined ? [] : [{ text, lines: group.map(({ line }) => line) }];
  });
}

/** A link to a word board stands for its list. */
function listInLink(text: string): string | null {
  const query = /^\s*https?:\S*?(\?\S*)\s*$/.exec(text)?.[1];
  return query ? new URLSearchParams(query).get("words") : null;
}

/** The caller refuses text that is longer than `MAX_PASTE_LENGTH`. */
export function readList(text: string, choices: ListChoices = {}): Reading {
  const splits = splitRows(listInLink(text) ?? text);
  const { separator, rows } = splits.find((split) => split.separator === choices.separator) ?? splits[0];
  const split = rows.filter(hasTwoTexts);
  const { width, columns } = textColumns(split);
  const chosen = choices.columns?.every((column) => column < columns.length) ? choices.columns : ([0, 1] as const);
  const leftOut: LeftOut[] = [];
  const lines: Line[] = [];
  for (const { line, cells, badQuotes } of rows) {
    const pair: WordPair = [cells[columns[chosen[0]]] ?? "", cells[columns[chosen[1]]] ?? ""];
    const leave = (reason: LeftOut["reason"]): unknown =>
      leftOut.push({ reason, line, text: cells.find(Boolean) ?? "" });
    if (badQuotes) leave("badQuotes");
    else if (split.length > 0 && line < split[0].line) leave("title");
    else if (cells.slice(width).some(Boolean) && split.length > 0) leave("tooManyParts");
    else if (!pair.every(Boolean)) leave("noPartner");
    else if (!isWordPair(pair)) leave("tooLong");
    else lines.push({ line, pair });
  }

  const guessedRows = headerRows(lines.map(({ pair }) => pair));
  const header = choices.header ?? guessedRows > 0;
  const kept: Line[] = [];
  const seen = new Set<string>();
  let full = false;
  for (const [index, entry] of lines.entries()) {
    const key = [...entry.pair].sort().join("\t");
    const leave = (reason: LeftOut["reason"]): unknown =>
      leftOut.push({ reason, line: entry.line, text: entry.pair[0] });
    if (header && index < Math.max(1, guessedRows)) leave("header");
    else if (index === lines.length - 1 && isTotal(entry.pair)) leave("total");
    else if (seen.has(key)) leave("repeated");
    else {
      full = !listFits(listText([...kept, entry].map(({ pair }) => pair)));
      if (full) leave("listFull");
      else kept.push(entry);
    }
    if (full) break;
    seen.add(key);
  }
  return {
    pairs: kept.map(({ pair }) => pair),
    leftOut: leftOut.sort((first, second) => first.line - second.line),
    shared: sharedLines(kept),
    separator,
    separators: splits.map((other) => other.separator),
    header,
    columns: columns.map((column) => split.find(({ cells }) => cells[column])?.cells[column] ?? ""),
    chosen,
  };
}

// Finds the board among the titles, comments and notes above and below it.
import { excerpt } from "../rules/index.ts";
import { HOLLOW } from "./marks.ts";
import { type Candidate, DOUBT, likeliestFirst } from "./reading.ts";
import { readBody } from "./size-line.ts";
import { characters, isBlank, numberIn } from "./text.ts";

const MOST_LINES_ABOVE = 8;
const MOST_LINES_BELOW = 4;
const LONGEST_CAPTION = 300;

const COMMENT = /^(\/\/|\/\*|(#+|--|%) +\p{L}{2}|#+ *\p{Script=Han})/u;
const TITLE_WORD = /\b(level|stage|map|board|layout|title|name|rows|cols|size)\d*\b|第.+[关關]|关卡|關卡|地图|地圖/i;
const NUMBERED_TITLE = /^\W*((level|stage|map|board) ?\d|第.{1,4}[关關])/i;
/** A title without a word, such as `#3`, `3-1` or a date. */
const SERIAL = /^(#\d+|\d+(-\d+)+|\d{4}[./]\d+[./]\d+)$/;
const WORD = /(?=[a-z]*[aeiouy])[a-z]{3}/i;
const PHRASE = /\p{L}{2},? +[\p{L}\d]/u;
const SEPARATOR = /[\t,;|]/;

const distinct = (text: string, sort: RegExp): string[] => [...new Set(text.match(sort))];

/** A spreadsheet pads a title to the width of its table, and may put it in quotes. */
const bare = (line: string): string => /[^\s,;"](.*[^\s,;"])?/.exec(line)?.[0] ?? "";

/** Whether most of the line is numbers or cells that the board has too, as in a row with one bad cell. */
function resemblesRow(text: string, body: readonly string[]): boolean {
  const fieldsOf = (line: string): string[] => line.match(/[^\s,;|]+/g) ?? [];
  const [fields, known] = [fieldsOf(text), new Set(body.flatMap(fieldsOf))];
  const alike = fields.filter((field) => known.has(field) || numberIn(field) !== null).length;
  if (fieldsOf(body[0]).length === 1)
    return (text.match(/[\d.#?]/g)?.length ?? 0) * 2 > text.length && !/\s/.test(text);
  return alike * 2 >= fields.length && !TITLE_WORD.test(text) && alike >= fieldsOf(body[0]).length - 1;
}

/**
 * Letters are faces too, so a line is a caption only if something sets it off from the `body`. A row with a slip in it
 * must not pass, or it would be lost without a word. `apart` says that a blank line lies between the two.
 */
function isCaption(line: string, body: readonly string[], apart: boolean): boolean {
  if (line.length > LONGEST_CAPTION) return false;
  const text = bare(line);
  const board = body.join("\n");
  if (text === "" || COMMENT.test(text)) return true;
  if (/^([-=*_~─━])\1{2,}$/.test(text)) return !board.includes(text[0]);
  if (/^\d\d?\.?$/.test(text)) return (apart || Number(text) === body.length) && body[0].trim().length > 2;
  if (apart && SERIAL.test(text)) return true;
  if (!/\p{L}{2}|\p{Script=Han}|^\p{L} ?\d+$/u.test(text)) return false;
  const oneKnownMark = distinct(text, /\S/gu).length === 1 && board.includes(text[0]);
  if (oneKnownMark || (!apart && resemblesRow(text, body))) return false;
  if (apart || TITLE_WORD.test(text) || (/[:=(]/.test(text) && !/[:=(]/.test(board))) return true;
  if (PHRASE.test(text) && !PHRASE.test(board)) return true;
  if (body.every((row) => SEPARATOR.test(row)) && !SEPARATOR.test(text) && !/\d\d/.test(text))
    return WORD.test(text) || !/\w/.test(text);

  const isNew = (letter: string): boolean => !board.includes(letter);
  const otherScript = /(?![a-zA-Z])\p{L}/gu;
  if (distinct(text, otherScript).filter(isNew).length > 1 && distinct(board, otherScript).length <= 2) return true;
  if (body.length < 2) return false;
  const hanzi = distinct(text, /\p{Script=Han}/gu);
  if (hanzi.length > 1 && hanzi.every(isNew) && text.length !== body[0].trim().length) return true;
  const words = distinct(text, /\p{L}{2,}/gu);
  if (words.length > 2 && words.every((word) => isNew(word.toLowerCase()) && isNew(word))) return true;
  if (!WORD.test(text)) return false;
  const isMask = distinct(board, /[a-z]/gi).length <= 1 && !board.includes("?");
  if (isMask) return distinct(text, /[a-z]/gi).filter(isNew).length > 1;
  // One slip leaves at most two letters of a row without a partner.
  const lower = text.toLowerCase();
  const unpaired = distinct(lower, /[a-z]/g).filter((letter) => lower.split(letter).length % 2 === 0);
  return /^[A-Z]([a-z]+|[A-Z]+)\d*$/.test(text) && !/[A-Z]/.test(board) && unpaired.length > 2;
}

/** A line of tabs is a spreadsheet's row of blanks, and so is no blank line. */
const isGap = (line: string): boolean => !/[^ ]/.test(line);

/** Blank lines are dropped, except in a drawing whose holes are spaces, unless it has one after every row. */
function rowsAmong(lines: readonly string[]): string[] {
  const rows = lines.filter((line) => !isGap(line));
  if (rows.length === lines.length || lines.every((line, at) => isGap(line) || isGap(lines[at + 1] ?? ""))) return rows;
  const drawing = rows.map((row) => row.trimEnd()).join("\n");
  const hasHoles = /\S +\S/.test(drawing) || new Set(rows.map((row) => row.trimEnd().length)).size > 1;
  if (distinct(drawing, /[^ \n]/gu).length > 1 || !hasHoles || !/\S\S/.test(drawing)) return rows;
  const width = Math.max(...rows.map((row) => row.length));
  return lines.map((line) => line.padEnd(width).replaceAll(" ", "."));
}

/** Every way to take captions off both ends, with the fewest first. */
function* framings(lines: readonly string[]): Generator<{ body: string[]; captions: string[] }, void> {
  const numbers = [...lines.keys()].filter((number) => !isGap(lines[number]));
  for (let above = 0; above <= MOST_LINES_ABOVE; above++) {
    for (let below = 0; below <= MOST_LINES_BELOW && above + below < numbers.length; below++) {
      const [first, last] = [numbers[above], numbers[numbers.length - below - 1]];
      const body = rowsAmong(lines.slice(first, last + 1));
      const solid = body.length === last - first + 1;
      const gapAt = (number: number): boolean => solid && bare(lines[number] ?? "") === "";
      const outside = numbers.filter((number) => number < first || number > last);
      const fits = (number: number): boolean =>
        isCaption(lines[number], body, gapAt(number < first ? first - 1 : last + 1));
      if (!body.every(isBlank) && outside.every(fits))
        yield { body, captions: outside.flatMap((number) => excerpt(bare(lines[number])) || []) };
    }
  }
}

/** Puts a label that stands before the first row, as in `Mei: ⬜🟥🟥⬜` or `board=ab/ba`, on a line of its own. */
function withLabelApart(lines: readonly string[]): readonly string[] {
  const at = lines.findIndex((line) => !isGap(line));
  const [, label, row] = /^(.{0,80}\p{L}.{0,20}[:=]) ?([^:=]{2,})$/u.exec(lines[at] ?? "") ?? [];
  if (!row || /^\d{1,3}$/.test(row) || /^ *(row|第)/i.test(label)) return lines;
  const rest = lines.slice(at + 1).filter((line) => !isGap(line));
  const cells = characters(row.trim());
  const known = (cell: string): boolean => HOLLOW.includes(cell) || rest.some((line) => line.includes(cell));
  const isRow = rest.length === 0 || (cells.length === characters(rest[0].trim()).length && cells.every(known));
  return isRow ? [label, row, ...rest] : lines;
}

/** Whether both can be laid out, and `one` has more tiles without a partner. */
function isFurther(one: Candidate | undefined, other: Candidate | undefined): boolean {
  return Boolean(one?.shape && other?.shape && one.doubt > other.doubt);
}

/**
 * A line is left out only if the board can't be read with it; otherwise the board without it is another reading. If
 * nothing helps, the fault is sought in the barest.
 */
export function readLines(lines: readonly string[]): Candidate[] {
  let barest: { candidates: Candidate[]; captions: number } | undefined;
  let read: Candidate[] | undefined;
  for (const { body, captions } of framings(withLabelApart(lines))) {
    const candidates = likeliestFirst(readBody(body)).map((candidate) =>
      candidate.shape === null ? candidate : { ...candidate, leftOut: [...captions, ...candidate.leftOut] },
    );
    const whole = candidates[0]?.problem === null;
    if (read) return whole ? [...read, { ...candidates[0], doubt: read[0].doubt + DOUBT.slight }] : read;
    if (whole) read = candidates;
    else if (!barest || (captions.length > barest.captions && !isFurther(candidates[0], barest.candidates[0])))
      barest = { candidates, captions: captions.length };
  }
  return read ?? barest?.candidates ?? [];
}

/** The runs of lines between blank ones or numbered titles. A run of one line is taken for the title of the next. */
export function paragraphsOf(lines: readonly string[]): string[][] {
  const paragraphs: string[][] = [[]];
  for (const line of lines) {
    const current = paragraphs[paragraphs.length - 1];
    const parts = isBlank(line) || NUMBERED_TITLE.test(line);
    if (parts && current.filter((earlier) => !isBlank(earlier)).length > 1) paragraphs.push([line]);
    else current.push(line);
  }
  return paragraphs.filter((paragraph) => !paragraph.every(isBlank));
}

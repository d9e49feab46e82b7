// Finds the board among the titles, comments and notes above and below it.
import { excerpt } from "../rules/index.ts";
import { type Candidate, likeliestFirst } from "./reading.ts";
import { readBody } from "./size-line.ts";
import { isBlank, numberIn } from "./text.ts";

const MOST_LINES_ABOVE = 8;
const MOST_LINES_BELOW = 4;
const LONGEST_CAPTION = 300;

const COMMENT = /^(\/\/|\/\*|(#+|--|%) +\p{L}{2}|#+ *\p{Script=Han})/u;
const TITLE_WORD = /\b(level|stage|map|board|layout|title|name|rows|cols|size)\b|第.+[关關]|关卡|關卡|地图|地圖/i;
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
  if (!/\p{L}{2}|\p{Script=Han}|^\p{L} ?\d+$/u.test(text)) return false;
  if (!apart && resemblesRow(text, body)) return false;
  if (apart || TITLE_WORD.test(text) || (/[:=(]/.test(text) && !/[:=(]/.test(board))) return true;
  if (PHRASE.test(text) && !PHRASE.test(board)) return true;
  if (body.every((row) => SEPARATOR.test(row)) && !SEPARATOR.test(text) && !/\d\d/.test(text))
    return WORD.test(text) || !/\w/.test(text);

  const isNew = (letter: string): boolean => !board.includes(letter);
  const otherScript = /(?![a-zA-Z])\p{L}/gu;
  if (distinct(text, otherScript).filter(isNew).length > 1 && distinct(board, otherScript).length <= 2) return true;
  if (body.length < 2 || !WORD.test(text) || distinct(text, /[a-z]/gi).filter(isNew).length < 2) return false;
  if (distinct(board, /[a-z]/gi).length <= 1 && !board.includes("?")) return true;
  return /^[A-Z][a-z]+\d*$/.test(text) && !/[A-Z]/.test(board) && text.length !== body[0].trim().length;
}

/** A line of tabs is a spreadsheet's row of blanks, and so is no blank line. */
const isGap = (line: string): boolean => !/[^ ]/.test(line);

/** Every way to take captions off both ends, with the fewest first. */
function* framings(lines: readonly string[]): Generator<{ body: string[]; captions: string[] }, void> {
  const numbers = [...lines.keys()].filter((number) => !isGap(lines[number]));
  for (let above = 0; above <= MOST_LINES_ABOVE; above++) {
    for (let below = 0; below <= MOST_LINES_BELOW && above + below < numbers.length; below++) {
      const [first, last] = [numbers[above], numbers[numbers.length - below - 1]];
      const body = lines.slice(first, last + 1).filter((line) => !isGap(line));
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

/** A line is left out only if the board can't be read with it. If nothing helps, the fault is sought in the barest. */
export function readLines(lines: readonly string[]): Candidate[] {
  let barest: { candidates: Candidate[]; captions: number } | undefined;
  for (const { body, captions } of framings(lines)) {
    const candidates = likeliestFirst(readBody(body)).map((candidate) =>
      candidate.shape === null ? candidate : { ...candidate, leftOut: [...captions, ...candidate.leftOut] },
    );
    if (candidates[0]?.problem === null) return candidates;
    if (!barest || captions.length > barest.captions) barest = { candidates, captions: captions.length };
  }
  return barest?.candidates ?? [];
}

/** The runs of lines between blank ones. A run of one line is taken for the title of the next. */
export function paragraphsOf(lines: readonly string[]): string[][] {
  const paragraphs: string[][] = [[]];
  for (const line of lines) {
    const current = paragraphs[paragraphs.length - 1];
    if (isBlank(line) && current.filter((earlier) => !isBlank(earlier)).length > 1) paragraphs.push([]);
    else current.push(line);
  }
  return paragraphs.filter((paragraph) => !paragraph.every(isBlank));
}

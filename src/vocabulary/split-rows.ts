// Splits pasted text into rows of cells, and works out what separates its columns.

import Papa from "papaparse";

/** Where two separators split equally many lines, the earlier one is taken. A comma is often part of a text. */
export const SEPARATORS = ["tab", "bar", "semicolon", "comma", "equals", "dash", "colon", "space"] as const;
export type Separator = (typeof SEPARATORS)[number];

/** `line` counts from 1. A row has `badQuotes` where its quotation marks leave it unclear where a cell ends. */
export type Row = Readonly<{ line: number; cells: readonly string[]; badQuotes: boolean }>;

/** Scripts that are written without spaces, so that a space beside them is nearly always the gap between columns. */
const SPACELESS = "\\p{Script=Han}\\p{Script=Hiragana}\\p{Script=Katakana}\\p{Script=Thai}";

/**
 * Each separator's character, and the other ways of typing it. A line without the character is split by the first of
 * those that it has. The first group of a pattern is text before the separator, and stays.
 */
const FORMS: Readonly<Record<Separator, readonly [delimiter: string, ...others: RegExp[]]>> = {
  tab: ["\t"],
  bar: ["|", /()[｜]/g],
  semicolon: [";"],
  comma: [",", /()，/g, /()[、،；]/g],
  equals: ["=", /()(?:＝|->|→)/g],
  dash: ["\t", /() +[-–—]+ +/g, /()[–—]+/g, new RegExp(`([a-z])-(?=[${SPACELESS}])`, "giu")],
  colon: [":", /()：/g],
  space: [
    "\t",
    /(\S)(?: {2,}|\s*\u3000\s*)(?=\S)/g,
    new RegExp(`^([^${SPACELESS}]*[^${SPACELESS}\\s]) (?=[${SPACELESS}])`, "u"),
    new RegExp(`([${SPACELESS}]) (?=[^${SPACELESS}]+$)`, "u"),
    /^(\S+) (?=\S+$)/,
  ],
};

/** Nearly any line has a space somewhere, so spaces must split this many times as many lines as any other separator. */
const SPACE_HANDICAP = 1.5;

/** "1. cat", "(2) dog" or "3、fish", but not the number "1.5". */
const NUMBERING = /^ *[(（]?(\d{1,3})(?:\.(?!\d)|[)）、．]) *(?=[^\s,;])/;
const BULLET = /^ *(?:[•·●] *|[-*] +)/;

/** Takes off the marks that a word processor puts before each line of a list, if most lines have one. */
function withoutListMarks(lines: readonly string[]): string[] {
  const most = lines.filter((line) => line.trim()).length / 2;
  const numbers = lines.flatMap((line) => NUMBERING.exec(line)?.[1] ?? []).map(Number);
  const counted = numbers.filter((number, index) => index === 0 || number === numbers[index - 1] + 1).length;
  const mark = counted > most ? NUMBERING : lines.filter((line) => BULLET.test(line)).length > most ? BULLET : null;
  return lines.map((line) => (mark ? line.replace(mark, "") : line));
}

function cleanLines(text: string): string[] {
  const lines = text
    .normalize("NFC")
    .replace(/[\ufeff\u200b\u00ad\u200e\u200f]/g, "")
    .replace(/\u00a0/g, " ")
    .split(/\r\n|[\n\r\u2028]/);
  // Excel's note of its separator, the rule under the head of a Markdown table, and a chat's fence round a list.
  return withoutListMarks(lines.map((line) => (/^"?sep=.?"?$|^[\s|:]*---[-\s|:]*$|^```\w*$/i.test(line) ? "" : line)));
}

function rowsBy(lines: readonly string[], separator: Separator): Row[] {
  const [delimiter, ...others] = FORMS[separator];
  const text = lines
    .map((untrimmed) => {
      const line = untrimmed.replace(/^ +| +$/g, "");
      const other = line.includes(delimiter) ? undefined : others.find((pattern) => line.search(pattern) >= 0);
      // A quotation mark opens a cell only straight after the delimiter, and people type a space there.
      return (other ? line.replace(other, `$1${delimiter}`) : line).replaceAll(`${delimiter} "`, `${delimiter}"`);
    })
    .join("\n");
  const rows: Row[] = [];
  let line = 1;
  Papa.parse<string[]>(text, {
    delimiter,
    newline: "\n",
    step({ data, errors }): void {
      const cells = data.map((cell) => cell.replace(/[\s\p{Cc}]+/gu, " ").trim());
      if (cells.some(Boolean)) rows.push({ line, cells, badQuotes: errors.length > 0 });
      line += data.join("").split("\n").length;
    },
  });
  return rows;
}

export const hasTwoTexts = ({ cells }: Row): boolean => cells.filter(Boolean).length > 1;

export type Split = Readonly<{ separator: Separator; rows: readonly Row[] }>;

/** The likeliest split first, and then those by other separators that split at least half as many lines. */
export function splitRows(text: string): Split[] {
  const lines = cleanLines(text);
  // Any separator that is read as a tab would also split the lines that have one.
  const untabbed = lines.some((line) => line.includes("\t")) ? ["dash", "space"] : [];
  const splits = SEPARATORS.map((separator) => {
    const rows = rowsBy(lines, separator);
    const tabbed = untabbed.includes(separator) ? lines.filter((line) => /\S.*\t.*\S/.test(line)).length : 0;
    const count = rows.filter(hasTwoTexts).length;
    const score = count > tabbed ? count / (separator === "space" ? SPACE_HANDICAP : 1) : 0;
    return { separator, rows, score };
  }).sort((first, second) => second.score - first.score);
  const [best, ...rest] = splits;
  const plausible = rest.filter(({ separator, score }) => separator !== "space" && score > best.score / 2);
  // "apple 苹果，苹果树" has a comma on every line, and yet its columns are parted by the space.
  const spaced = rest.filter(
    ({ separator, score, rows }) => separator === "space" && score > 0 && !partsLike(rows, best),
  );
  return [best, ...plausible, ...spaced];
}

/** Whether a split at spaces has found nothing but the spaces beside another split's separator. */
function partsLike(rows: readonly Row[], other: Split): boolean {
  const letters = (row: Row | undefined): string => row?.cells.find(Boolean)?.replace(/[^\p{L}\p{N}]/gu, "") ?? "";
  const theirs = new Map(other.rows.map((row) => [row.line, letters(row)]));
  const differing = rows.filter((row) => hasTwoTexts(row) && letters(row) !== theirs.get(row.line));
  return differing.length <= other.rows.length / 2;
}

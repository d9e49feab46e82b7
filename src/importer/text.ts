// Makes pasted text plain, and splits it into characters as a reader sees them.

/** It keeps the joiner and the tags that hold an emoji together. An emoji is the same with or without its selector. */
const INVISIBLE = /\ufe0e|\ufe0f|(?!\u200d|[\t\n\u{e0020}-\u{e007f}])[\p{Cc}\p{Cf}]/gu;

/** Lines that hold no cells. */
const MARKUP = [
  // A chat's code fence, and the ends of a program's string of several lines.
  /^ *(```\w*|(.*= *)?(`|"""|''');?) *$/,
  // A spreadsheet's note of its separator.
  /^ *"?sep=."? *$/,
  // The rules of a table.
  /^(?=.*---)(?=.*[|+])[-|+: ]+$/,
  /^ *[┌├└╔╠╚╭╰][\u2500-\u257f]+ *$/,
];

const UNDERLINE = /([\p{L}\d] *)\n={3,} *$/gmu;

function withoutTags(text: string): string {
  if (!/<\/[a-z]+>/i.test(text)) return text;
  return text.replace(/<(\/row|\/tr|br ?\/?)>/gi, "\n").replace(/<[/?]?[a-z][^<>]{0,300}>/gi, " ");
}

export function plainText(text: string): string {
  return withoutTags(text)
    .replace(/\r\n?|[\u0085\u2028\u2029]/g, "\n")
    .replace(INVISIBLE, "")
    .replace(/[\uff01-\uff5e]/g, (wide) => wide.normalize("NFKC"))
    .replace(/[。｡]/g, ".")
    .replace(/…/g, "...")
    .replace(/[│┃║]/g, "|")
    .replace(/[−–—]/g, "-")
    .replace(/[“”]/g, '"')
    .replace(/[‘’]/g, "'")
    .replace(/\p{Zs}/gu, " ")
    .replace(UNDERLINE, "$1\n")
    .normalize("NFC")
    .split("\n")
    .filter((line) => !(line.length < 500 && MARKUP.some((markup) => markup.test(line))))
    .join("\n");
}

/** No row of a board is this long, in UTF-16 units, and segmenting takes time in the square of the length. */
const LONGEST_ROW = 1000;

let segmenter: Intl.Segmenter | undefined;

export function characters(line: string): string[] {
  if (line.length > LONGEST_ROW || /^[ -~]*$/.test(line)) return [...line];
  segmenter ??= new Intl.Segmenter();
  return Array.from(segmenter.segment(line), ({ segment }) => segment);
}

/** Whole numbers as programs and spreadsheets write them, such as `07`, `7.0`, `7,00`, `7.000e+00` and `0x07`. */
export function numberIn(cell: string): number | null {
  if (!/^([-+]?\d+([.,]0*(?!\d)|(\.\d+)?e[-+]\d+)?|0x[\da-f]+)$/i.test(cell)) return null;
  return Number(cell.replace(",", "."));
}

export function isBlank(line: string): boolean {
  return line.trim() === "";
}

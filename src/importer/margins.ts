// Takes off what stands beside the cells of each row: bullets, row numbers, quotes and comments.

/** A chat's quotation mark, a list's bullet and the prefix of a binary number. */
const PREFIXES = [/^ *> (?=.*\S)/, /^ *- (?=\S{2,}\s*$|["'])/, /^ *0b(?=[01]{2,}[,;]? *$)/];

const ROW_NUMBER = /^ *(?:row ?|第)?(\d+)(?:行? ?:|[.)] )/i;

/** `#` is also a wall, so it starts a comment only after numbers. */
const COMMENT = /(\S) +\/\/.*|^([-\d\s,;]*\d[,;]?) +# ?\p{L}{2}.*/u;

const QUOTED = /^ *(["'])([^"']*)\1 ?[,+;]? *$/;

function withoutPrefix(lines: readonly string[]): readonly string[] {
  const numbers = lines.map((line) => Number(ROW_NUMBER.exec(line)?.[1]));
  const numbered = lines.length > 1 && numbers[0] <= 1 && numbers.every((number, row) => number === numbers[0] + row);
  const prefix = numbered ? ROW_NUMBER : PREFIXES.find((mark) => lines.every((line) => mark.test(line)));
  return prefix ? lines.map((line) => line.replace(prefix, "")) : lines;
}

/** A row of a program may end in a semicolon that separates no cells. */
function withoutRowEnds(lines: readonly string[]): readonly string[] {
  return lines.some((line) => /;.*\S/.test(line)) ? lines : lines.map((line) => line.replace(/; *$/, ""));
}

function unquoted(lines: readonly string[]): readonly string[] {
  const insides = lines.map((line) => QUOTED.exec(line)?.[2]);
  return insides.every((inside) => inside !== undefined) ? insides : lines;
}

export function withoutComment(line: string): string {
  return /\/\/|#/.test(line) && line.length < 500 ? line.replace(COMMENT, "$1$2") : line;
}

/** Each mark is taken off only if every row has it. */
export function withoutMargins(lines: readonly string[]): readonly string[] {
  return unquoted(withoutRowEnds(withoutPrefix(lines)));
}

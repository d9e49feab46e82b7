// Finds boards in the arrays of JSON and of programs, whatever their brackets. The code round them is passed over.
import { ImportError } from "./problem.ts";
import { DOUBT, type Table } from "./reading.ts";
import { inRowsOf } from "./size-line.ts";
import { tablesIn } from "./split.ts";
import { characters, numberIn } from "./text.ts";

type Item = Readonly<{ text: string; quoted: boolean; line: number }>;

/** `keyed` marks an object or a block of code. `indexes` marks a size or a subscript, as in `map[4][4]`. */
type List = { items: Item[]; lists: List[]; keyed: boolean; indexes: boolean };

/** A comment, a string, one mark, or a bare value. */
const TOKEN =
  /\/\/.*|\/\*[\s\S]*?(?:\*\/|$)|(?:#|--) +\p{L}{2}.*|"[^"\n]*"|'[^'\n]*'|[\n()[\]{}:=;]|[^\s()[\]{}:=;,"'/]+/gu;

const WIDTH = /\b(?:cols?|columns?|col_?count|width|w)["']?\s*[:=]\s*(\d+)/i;

/** Beside a board, an array with less than this share of its cells is something else, such as a list of positions. */
const LEAST_SHARE = 1 / 4;

function listsIn(text: string): { lists: List[]; closed: boolean } {
  const lists: List[] = [{ items: [], lists: [], keyed: true, indexes: false }];
  const open = [...lists];
  let line = 0;
  for (const { 0: token, index } of text.matchAll(TOKEN)) {
    const list = open[open.length - 1];
    if (token === "\n") line++;
    else if ("([{".includes(token)) {
      const before = text[index - 1] ?? "";
      const indexes = token === "[" && (/\w/.test(before) || (before === "]" && list.lists.at(-1)?.indexes === true));
      const inner: List = { items: [], lists: [], keyed: false, indexes };
      for (const all of [lists, list.lists, open]) all.push(inner);
    } else if (")]}".includes(token)) open.length = Math.max(1, open.length - 1);
    else if (":=".includes(token)) list.keyed = true;
    // In MATLAB a semicolon ends a row.
    else if (token === ";") line++;
    else if (/^["']/.test(token)) list.items.push({ text: token.slice(1, -1), quoted: true, line });
    else if (!/^(\/[/*]|(#|--) )/.test(token)) list.items.push({ text: token, quoted: false, line });
  }
  return { lists, closed: open.length === 1 };
}

const isRow = ({ items, lists, keyed, indexes }: List): boolean =>
  !keyed && !indexes && lists.length === 0 && items.length > 0;

const cellsOf = (items: readonly Item[]): string[] => items.map(({ text }) => text.trim());

const tableOf = (cells: string[][]): Table[] => [{ cells, doubt: DOUBT.none, leftOut: [] }];

/** An array of strings that each hold a row. */
const holdsRows = ({ items }: List): boolean =>
  items.every(({ quoted }) => quoted) && items.some(({ text }) => characters(text).length > 1);

/** An array of rows. Rows may also follow each other with no brackets round them all, or each be one string. */
function nested(list: List, outermost: boolean): Table[] {
  const rows = list.lists.filter((inner) => !inner.indexes && inner.items.length + inner.lists.length > 0);
  if (rows.length === 0 || !rows.every(isRow) || (list.keyed && !outermost)) return [];
  const isValue = ({ text, quoted }: Item): boolean => quoted || numberIn(text) !== null || text.length <= 5;
  const inCode = outermost || list.items.length > 0;
  if (inCode && (rows.length < 2 || !rows.every(({ items }) => items.length > 1 && items.every(isValue)))) return [];
  if (rows.every((row) => row.items.length === 1) && rows.every(holdsRows))
    return tablesIn(rows.map(({ items }) => items[0].text));
  const lineCount = ({ items }: List): number => new Set(items.map(({ line }) => line)).size;
  // Each of these is a whole board, laid out over several lines.
  if (rows.every((row) => lineCount(row) > 1 && holdsRows(row))) return [];
  return tableOf(rows.map(({ items }) => cellsOf(items)));
}

/** An array without inner arrays. Its rows are strings, or have the `width` that the text names, or are its lines. */
function flat(list: List, width: number, alone: boolean): Table[] {
  const { items } = list;
  if (width > 0 && items.length > width && items.length % width === 0 && !holdsRows(list))
    return tableOf(inRowsOf(cellsOf(items), width));
  if (holdsRows(list)) return items.length > 1 || alone ? tablesIn(items.map(({ text }) => text)) : [];
  const lines = [...new Set(items.map(({ line }) => line))];
  if (lines.length === 1 || lines.length === items.length)
    return alone && items.length > 1 ? tableOf([cellsOf(items)]) : [];
  return tableOf(lines.map((number) => cellsOf(items.filter(({ line }) => line === number))));
}

/** A whole board as the value of a field, such as `"board": "ab/ba"` or `"map": "0,1,1,0,1,1,1,1"`. */
function inField({ text, quoted }: Item, width: number): Table[] {
  if (!quoted) return [];
  if (/^[\w.#?*]+((\/|\\n)[\w.#?*]+)+$/.test(text)) return tablesIn([text]);
  if (!/^-?\d(?:-1|[\d,;| ]){6,}$/.test(text)) return [];
  const cells = /^\d+$/.test(text) ? [...text] : text.split(/[,;| ]+/);
  if (cells.length > width && cells.length % width === 0) return tableOf(inRowsOf(cells, width));
  return tablesIn([text]).filter((table) => table.cells.length > 1);
}

/** The ways to split each board that the text holds. The list is empty if the text is not written as arrays. */
export function boardsInArrays(text: string): Table[][] {
  if (!/[([{]/.test(text)) return [];
  const { lists, closed } = listsIn(text);
  const width = Number(WIDTH.exec(text)?.[1]);
  const alone = /^([^\n]*=\s*)?[[{][\s\S]*[\]}];?$/.test(text.trim());
  const taken = new Set<List>();
  const found = (boards: Table[][]): Table[][] => boards.filter((tables) => tables.length > 0);
  const arrays = lists.map((list, index) => {
    const tables = nested(list, index === 0);
    if (tables.length > 0) for (const row of list.lists) taken.add(row);
    return isRow(list) && !taken.has(list) ? flat(list, width, alone) : tables;
  });
  const fields = lists.slice(1).flatMap(({ keyed, items }) => (keyed ? items.map((item) => inField(item, width)) : []));
  const boards = found([...arrays, ...fields]);
  if (boards.length > 0 && !closed) throw new ImportError({ code: "bracketLeftOpen" });
  const sizeOf = ([{ cells }]: Table[]): number => (cells.length > 1 ? cells.flat().length : LEAST_SHARE ** 2);
  const largest = Math.max(...boards.map(sizeOf));
  return boards.filter((board) => sizeOf(board) >= largest * LEAST_SHARE);
}

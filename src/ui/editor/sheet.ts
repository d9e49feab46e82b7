// All that the editor is working on. Its fields hold only values that are in force.
import type { BoardPlan } from "../../model/game.ts";
import type { Draft } from "../../model/records.ts";
import { picturesFor } from "../../modes/dealing.ts";
import { PLAN_DEFAULTS, readPlan } from "../../modes/plans.ts";
import {
  chooseKinds,
  FACE_SYMBOLS,
  facesOn,
  formatBoard,
  InputError,
  MAX_GAME_FACES,
  MAX_TIME_SECONDS,
  parseGrid,
  rectangle,
  SHIFT_NAMES,
  undealtPairs,
  wholeNumber,
} from "../../rules/index.ts";
import { tryRead } from "../try-read.ts";
import { laidOver, type Rows, resized, type Size, sizeOf } from "./painting.ts";

export type Sheet = Readonly<{
  rows: Rows;
  /** Text that could not be read. It is kept for the player to correct, and `rows` is the last board that could. */
  unread: string | null;
  /** The board as it was before it was made smaller, so that making it larger again brings the cells back. */
  offcuts: Rows;
  name: string;
  /** As asked for. With null, or more than the board has room for, `kindsOf` gives another number. */
  kinds: number | null;
  time: number;
  shift: string;
  seed: string;
}>;

const FIRST_ROWS = rectangle(6, 10).split("\n");

/** The rows of board text that may not be playable yet, or null if it is no grid at all. */
export function rowsIn(text: string): Rows | null {
  const grid = tryRead(() => parseGrid(text)).value;
  return grid?.rows ? formatBoard(grid).split("\n") : null;
}

/** A stored draft is as it was typed, so any of its values may be bad. */
export function sheetOf(draft: Draft, seed: string): Sheet {
  const rows = rowsIn(draft.board);
  return {
    rows: rows ?? FIRST_ROWS,
    unread: rows ? null : draft.board,
    offcuts: [],
    name: draft.name,
    kinds: tryRead(() => wholeNumber("kinds", draft.kinds, 1, MAX_GAME_FACES)).value,
    time: tryRead(() => wholeNumber("time", draft.time, 0, MAX_TIME_SECONDS)).value ?? 0,
    shift: SHIFT_NAMES.find((name) => name === draft.shift) ?? "none",
    seed,
  };
}

export function draftOf({ rows, unread, name, kinds, time, shift }: Sheet): Draft {
  return { board: unread ?? rows.join("\n"), name, kinds: String(kinds ?? ""), time: String(time || ""), shift };
}

export function withBoard(sheet: Sheet, rows: Rows): Sheet {
  return { ...sheet, rows, unread: null, offcuts: [] };
}

export function withKept(sheet: Sheet, name: string, { shape, kinds, time, shift }: BoardPlan): Sheet {
  return { ...withBoard(sheet, shape.split("\n")), name, kinds: shape.includes("?") ? kinds : null, time, shift };
}

export function withSize(sheet: Sheet, change: Partial<Size>): Sheet {
  const offcuts = laidOver(sheet.offcuts, sheet.rows);
  return { ...sheet, rows: resized(offcuts, { ...sizeOf(sheet.rows), ...change }), unread: null, offcuts };
}

const pairsToDeal = ({ rows }: Sheet): number => Math.floor(undealtPairs(parseGrid(rows.join("\n"))));

/** The number of faces that are dealt. */
export function kindsOf(sheet: Sheet): number {
  return Math.min(sheet.kinds ?? PLAN_DEFAULTS.kinds, pairsToDeal(sheet));
}

/** Takes what was typed into the fields, or throws an InputError that names the bad value. */
export function withFields(sheet: Sheet, { kinds, time, shift = sheet.shift }: Partial<Draft>): Sheet {
  const asked = kinds?.trim() ? wholeNumber("kinds", kinds, 1, MAX_GAME_FACES) : null;
  const pairs = pairsToDeal(sheet);
  if (asked && asked > pairs) throw new InputError({ code: "moreFacesThanPairs", kinds: asked, pairs });
  return {
    ...sheet,
    ...(kinds !== undefined && { kinds: asked }),
    ...(time !== undefined && { time: wholeNumber("time", time.trim() || "0", 0, MAX_TIME_SECONDS) }),
    shift,
  };
}

/** Throws an InputError if the board can't be played. */
export function planOf(sheet: Sheet): BoardPlan {
  const board = sheet.rows.join("\n");
  const mixed = board.includes("?") && /\w/.test(board);
  const fields = { kinds: String(kindsOf(sheet) || ""), time: String(sheet.time), shift: sheet.shift };
  return readPlan({ board, ...fields, deal: mixed ? "clearable" : "" });
}

/** The symbol of each of the theme's pictures in the game. The dealt faces take some, so they are counted in. */
export function picturesOf(sheet: Sheet): string {
  const board = sheet.rows.join("\n");
  const dealt = chooseKinds(facesOn(parseGrid(board)), kindsOf(sheet));
  return picturesFor(board + dealt.map((face) => FACE_SYMBOLS[face]).join(""));
}

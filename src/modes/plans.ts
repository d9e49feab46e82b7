// Plans for a board, to and from the values of a link or a form.

import * as v from "valibot";
import { SHAPE_NAMES, SHAPES } from "../content/shapes.ts";
import type { BoardPlan } from "../model/game.ts";
import type { PlanFields } from "../model/records.ts";
import { checkWhole, countSchema, gridTextSchema, ruleSchema, shiftSchema } from "../model/schemas/basics.ts";
import {
  checkKinds,
  createRandom,
  facesOn,
  formatBoard,
  formatIce,
  InputError,
  MAX_GAME_FACES,
  MAX_SIDE,
  MAX_TIME_SECONDS,
  oneOf,
  parseBoard,
  parseGrid,
  pick,
  RULE_NAMES,
  rectangle,
  SHIFT_NAMES,
  undealtPairs,
  wholeNumber,
  withIce,
} from "../rules/index.ts";

export const PLAN_DEFAULTS = { rows: 9, cols: 16, kinds: 25 } as const;

/** The board text of a named shape. For the name `random`, the seed chooses one. */
function shapeText(name: string | undefined, seed: string): string | null {
  if (!name) return null;
  const key = oneOf("shape", name, [...SHAPE_NAMES, "random"]);
  return SHAPES[key === "random" ? pick(SHAPE_NAMES, createRandom(`${seed} shape`)) : key].join("\n");
}

/** Throws an InputError that names the bad value. `board` overrides `shape`, which overrides rows and columns. */
export function readPlan(
  fields: Partial<PlanFields & { board: string; ice: string; deal: string }>,
  seed = "",
): BoardPlan {
  const number = (field: "rows" | "cols" | "kinds" | "time", min: number, max: number): number | null => {
    const text = fields[field];
    return text?.trim() ? wholeNumber(field, text, min, max) : null;
  };
  const rows = number("rows", 1, MAX_SIDE) ?? PLAN_DEFAULTS.rows;
  const cols = number("cols", 1, MAX_SIDE) ?? PLAN_DEFAULTS.cols;
  const askedKinds = number("kinds", 1, MAX_GAME_FACES);
  const time = number("time", 0, MAX_TIME_SECONDS) ?? 0;
  const shift = oneOf("shift", fields.shift || "none", SHIFT_NAMES);
  const rule = oneOf("rule", fields.rule || "link", RULE_NAMES);

  const board = withIce(
    parseBoard(fields.board ?? shapeText(fields.shape, seed) ?? rectangle(rows, cols)),
    fields.ice ?? "",
  );
  const given = facesOn(board).length;
  if (given > MAX_GAME_FACES) throw new InputError({ code: "tooManyFaces", count: given, limit: MAX_GAME_FACES });
  const kinds = askedKinds ?? Math.max(1, Math.min(PLAN_DEFAULTS.kinds, undealtPairs(board)));
  checkKinds(board, kinds);
  const clearable = fields.deal && oneOf("deal", fields.deal, ["clearable"]);
  return {
    shape: formatBoard(board),
    ice: formatIce(board),
    kinds,
    time,
    shift,
    ...(rule !== "link" && { rule }),
    ...(clearable && { clearable: true }),
  };
}

/** Throws an InputError for a plan that `readPlan` would not have given. */
export function checkPlan({ shape, ice, kinds, time, shift }: BoardPlan): void {
  readPlan({ board: shape, ice, kinds: String(kinds), time: String(time), shift });
}

/** Checks a plan that comes from storage or from a file. */
export const planSchema: v.GenericSchema<unknown, BoardPlan> = v.pipe(
  v.object({
    shape: gridTextSchema,
    ice: gridTextSchema,
    kinds: countSchema,
    time: countSchema,
    shift: shiftSchema,
    clearable: v.optional(v.literal(true)),
    rule: ruleSchema,
  }),
  checkWhole((plan) => {
    checkPlan(plan);
    return true;
  }),
);

/** The values of a link that opens this plan as a Custom game. Defaults are left out. */
export function linkToPlan({ shape, ice, kinds, time, shift, clearable, rule }: BoardPlan): Record<string, string> {
  const { rows, cols } = parseGrid(shape);
  const oneLine = (text: string): string => text.replaceAll("\n", "/");
  return {
    mode: "custom",
    ...(shape === rectangle(rows, cols) ? { rows: String(rows), cols: String(cols) } : { board: oneLine(shape) }),
    ...(ice && { ice: oneLine(ice) }),
    ...(shape.includes("?") && { kinds: String(kinds) }),
    ...(time > 0 && { time: String(time) }),
    ...(shift !== "none" && { shift }),
    ...(clearable && { deal: "clearable" }),
    ...(rule && { rule }),
  };
}

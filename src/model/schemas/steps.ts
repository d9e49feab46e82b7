// What recorded steps must look like. Players' inputs and the referee's rulings have a list of schemas each.

import * as v from "valibot";
import { FACE_SYMBOLS } from "../../rules/index.ts";
import type { Step } from "../replay.ts";
import {
  attackSchema,
  cellSchema,
  countSchema,
  gridTextSchema,
  itemSchema,
  listOf,
  MOVE_ENDS_FIELDS,
  seatSchema,
} from "./basics.ts";

/** This is ten times what an obstacle adds. */
const MOST_OBSTACLE_PAIRS = 20;

/** More than any room's board has. */
const MOST_HEAD_START_PAIRS = 100;

export const STRIKE_FIELDS = {
  attack: attackSchema,
  from: v.optional(v.nullable(seatSchema), null),
  pairs: listOf(
    v.object({ face: v.picklist([...FACE_SYMBOLS]), cells: v.tuple([cellSchema, cellSchema]) }),
    MOST_OBSTACLE_PAIRS,
  ),
};

const timing = { afterMs: countSchema, seat: v.optional(seatSchema, 0) };

const INPUT_STEPS = [
  v.object({ ...timing, type: v.picklist(["press", "spot"]), cell: cellSchema }),
  v.object({ ...timing, type: v.literal("drag"), from: cellSchema, to: cellSchema, partner: v.optional(cellSchema) }),
  v.object({ ...timing, type: v.literal("use"), item: itemSchema, about: v.optional(cellSchema) }),
  v.object({ ...timing, type: v.literal("relax"), on: v.boolean() }),
  v.object({ ...timing, type: v.literal("aim"), target: v.nullable(seatSchema) }),
  v.object({ ...timing, type: v.picklist(["undo", "redo", "resign"]) }),
];

const RULING_STEPS = [
  v.object({ ...timing, type: v.literal("hint"), ...MOVE_ENDS_FIELDS, revision: countSchema }),
  v.object({ ...timing, type: v.picklist(["reshuffle", "stage"]), board: gridTextSchema, revision: countSchema }),
  v.object({ ...timing, type: v.literal("attack"), ...STRIKE_FIELDS }),
  v.object({
    ...timing,
    type: v.literal("headStart"),
    pairs: listOf(v.tuple([cellSchema, cellSchema]), MOST_HEAD_START_PAIRS),
  }),
  v.object({ ...timing, type: v.literal("halt") }),
  v.object({ ...timing, type: v.literal("overtime"), timeMs: v.nullable(v.pipe(countSchema, v.minValue(1))) }),
];

export const stepSchema: v.GenericSchema<unknown, Step> = v.variant("type", [...INPUT_STEPS, ...RULING_STEPS]);

// The small schemas from which the stored formats and the modes' requests are built.

import * as v from "valibot";
import { InputError, MAX_SEED_LENGTH, MAX_SIDE, SHIFT_NAMES } from "../../rules/index.ts";
import { ATTACK_NAMES } from "../combat.ts";
import { ITEM_NAMES } from "../events.ts";
import { DIFFICULTIES, LEVEL_PACES } from "../game.ts";
import { DEVICES, MAX_PLAYERS, OPPONENTS } from "../players.ts";

export const countSchema = v.pipe(v.number(), v.safeInteger(), v.minValue(0));

export function countUpTo(limit: number): v.GenericSchema<number> {
  return v.pipe(countSchema, v.maxValue(limit));
}

export function oneTo(limit: number): v.GenericSchema<number> {
  return v.pipe(countSchema, v.minValue(1), v.maxValue(limit));
}

/** The length is checked first, so that a huge list is refused without being read. */
export function listOf<T>(entry: v.GenericSchema<unknown, T>, most: number): v.GenericSchema<unknown, readonly T[]> {
  return v.pipe(
    v.custom<unknown>((value) => Array.isArray(value) && value.length <= most),
    v.array(entry),
  );
}

/** A check that runs only once every field is valid. It refuses by returning false or by throwing an InputError. */
export function checkWhole<T>(holds: (value: T) => boolean): v.RawCheckAction<T> {
  return v.rawCheck<T>(({ dataset, addIssue }) => {
    if (!dataset.typed || dataset.issues) return;
    try {
      if (!holds(dataset.value)) addIssue();
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      addIssue();
    }
  });
}

/** A calendar day, as YYYY-MM-DD. */
export const dateSchema = v.pipe(
  v.string(),
  v.isoDate(),
  v.check((text) => !Number.isNaN(Date.parse(text))),
);

/** A property that is either true or left out. */
export const markSchema = v.optional(v.literal(true));

export const seedSchema = v.pipe(v.string(), v.maxLength(MAX_SEED_LENGTH));
export const gridTextSchema = v.pipe(v.string(), v.maxLength(MAX_SIDE * (MAX_SIDE + 1)));
export const shiftSchema = v.picklist(SHIFT_NAMES);
export const ruleSchema = v.optional(v.literal("push"));
export const itemSchema = v.picklist(ITEM_NAMES);
export const attackSchema = v.picklist(ATTACK_NAMES);
export const difficultySchema = v.picklist(DIFFICULTIES);
export const opponentSchema = v.picklist(OPPONENTS);
export const roundsSchema = v.picklist([1, 3]);
export const devicesSchema = v.pipe(
  listOf(v.picklist(DEVICES), 2),
  v.check((devices) => devices.length === 2),
);
export const seatSchema = countUpTo(MAX_PLAYERS - 1);
export const rivalsSchema = oneTo(MAX_PLAYERS - 1);

/** A row or a column. -1 and the board's size lie just outside it. */
const lineSchema = v.pipe(v.number(), v.integer(), v.minValue(-1), v.maxValue(MAX_SIDE));
export const cellSchema = v.object({ row: lineSchema, col: lineSchema });
export const MOVE_ENDS_FIELDS = { from: cellSchema, to: cellSchema, draggedTo: v.optional(cellSchema) };

/** Each of the seats from 0 up must have a place. */
export const placingsSchema = v.pipe(
  listOf(v.object({ seat: seatSchema, place: oneTo(MAX_PLAYERS) }), MAX_PLAYERS),
  v.check((all) => all.length > 0 && all.every((_, seat) => all.some((placing) => placing.seat === seat))),
);

export const levelPaceSchema = v.picklist(LEVEL_PACES);

export const timeOutSchema = v.object({ pairs: countSchema, playedMs: countSchema });

// What a stored or shared game must look like before any of it is used.
import * as v from "valibot";
import { DUELS } from "../content/campaign/duels.ts";
import { CAMPAIGN } from "../content/campaign/index.ts";
import { DEVICES } from "../content/devices.ts";
import { LEVEL_NAMES } from "../content/modes.ts";
import { checkPlan } from "../content/plans.ts";
import { ATTACK_NAMES, lineupOf, OPPONENTS } from "../content/versus.ts";
import { lengthMs } from "../model/commands.ts";
import type { BoardPlan, Deal } from "../model/game.ts";
import type { Recording, Replay, Round } from "../model/snapshot.ts";
import {
  FACE_SYMBOLS,
  facesOn,
  formatBoard,
  InputError,
  MAX_GAME_FACES,
  MAX_REPLAY_MS,
  MAX_REPLAY_STEPS,
  MAX_SEED_LENGTH,
  MAX_SIDE,
  markedPlaces,
  parseBoard,
  SHIFT_NAMES,
  withIce,
} from "../rules/index.ts";

export const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
export const level = v.picklist(LEVEL_NAMES);
export const levelNumber = v.pipe(count, v.minValue(1), v.maxValue(CAMPAIGN.length));
export const duelNumber = v.pipe(count, v.minValue(1), v.maxValue(DUELS.length));
export const opponent = v.picklist(OPPONENTS);
export const outcome = v.picklist(["won", "lost", "drawn"]);
export const rounds = v.picklist([1, 3]);
export const devices = v.tuple([v.picklist(DEVICES), v.picklist(DEVICES)]);
export const date = v.pipe(
  v.string(),
  v.isoDate(),
  v.check((text) => !Number.isNaN(Date.parse(text))),
);

export const upTo = (limit: number): v.GenericSchema<number> => v.pipe(count, v.maxValue(limit));
export const gridText = v.pipe(v.string(), v.maxLength(MAX_SIDE * (MAX_SIDE + 1)));
const seed = v.pipe(v.string(), v.maxLength(MAX_SEED_LENGTH));
const shift = v.picklist(SHIFT_NAMES);
const lane = v.pipe(v.number(), v.integer(), v.minValue(-1), v.maxValue(MAX_SIDE));
export const cell = v.object({ row: lane, col: lane });
export const stock = v.object({ hint: v.nullable(count), shuffle: v.nullable(count), bomb: count, hourglass: count });
const attack = v.picklist(ATTACK_NAMES);
export const item = v.picklist(["hint", "shuffle", "bomb", "hourglass"]);

/** Several times what any mode has. */
const MOST_STAGES = 50;

/** A check that relies on the fields being sound, and may refuse them by throwing an InputError. */
export function rule<T>(holds: (value: T) => boolean): v.RawCheckAction<T> {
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

export const plan: v.GenericSchema<BoardPlan> = v.pipe(
  v.object({ shape: gridText, ice: gridText, kinds: count, time: count, shift }),
  rule((value) => {
    checkPlan(value);
    return true;
  }),
);

const stage = v.pipe(
  v.object({
    shape: v.pipe(gridText, v.regex(/^[?#.\n]+$/)),
    kinds: v.pipe(upTo(MAX_GAME_FACES), v.minValue(1)),
    shift,
    fresh: v.boolean(),
    timeMs: v.pipe(count, v.minValue(1)),
  }),
  rule((value) => formatBoard(parseBoard(value.shape)) === value.shape),
);

export function sameSize(first: string, second: string): boolean {
  return first.length === second.length && first.indexOf("\n") === second.indexOf("\n");
}

export function isPlayable(position: { board: string; ice: string; veils: string }, pictures: string): boolean {
  const board = withIce(parseBoard(position.board), position.ice);
  return (
    facesOn(board).every((face) => pictures.includes(FACE_SYMBOLS[face])) &&
    markedPlaces(board, position.veils).every((place) => !board.frozen[place]) &&
    !position.board.includes("?") &&
    formatBoard(board) === position.board
  );
}

const deal = {
  rules: v.object({
    shift,
    timeLimitMs: v.nullable(v.pipe(count, v.minValue(1))),
    pairBonusMs: upTo(60_000),
    itemPenaltyMs: upTo(60_000),
    stock,
    undo: v.boolean(),
    rewards: v.pipe(v.array(item), v.maxLength(20)),
    lives: v.nullable(count),
    stages: v.pipe(v.array(stage), v.maxLength(MOST_STAGES)),
    twist: v.nullable(v.picklist(["stillWater", "lanternlight", "carousel"])),
    countdownMs: v.optional(upTo(60_000), 0),
    attacks: v.optional(v.pipe(v.array(attack), v.maxLength(20)), []),
  }),
  seed,
  board: gridText,
  ice: gridText,
  veils: gridText,
  pictures: v.pipe(v.string(), v.length(MAX_GAME_FACES)),
};

function isSound<T extends Deal>(value: T): boolean {
  return isPlayable(value, value.pictures) && value.rules.stages.every((next) => sameSize(next.shape, value.board));
}

export const strike = {
  attack,
  pairs: v.pipe(
    v.array(v.object({ face: v.picklist([...FACE_SYMBOLS]), cells: v.tuple([cell, cell]) })),
    v.maxLength(20),
  ),
};

const step = v.variant("type", [
  v.object({ afterMs: count, type: v.picklist(["press", "spot"]), cell }),
  v.object({ afterMs: count, type: v.literal("use"), item }),
  v.object({ afterMs: count, type: v.literal("relax"), on: v.boolean() }),
  v.object({ afterMs: count, type: v.literal("hint"), from: cell, to: cell, revision: count }),
  v.object({ afterMs: count, type: v.picklist(["reshuffle", "stage"]), board: gridText, revision: count }),
  v.object({ afterMs: count, type: v.literal("attack"), ...strike }),
  v.object({ afterMs: count, type: v.picklist(["undo", "redo", "halt"]) }),
]);

/** The length is checked first, so that a huge list is refused without being read. */
function listOf<T>(entry: v.GenericSchema<unknown, T>, most: number): v.GenericSchema<unknown, T[]> {
  return v.pipe(
    v.custom<unknown>((value) => Array.isArray(value) && value.length <= most),
    v.array(entry),
  );
}

const steps = listOf(step, MAX_REPLAY_STEPS);

const request = v.variant("mode", [
  v.object({ mode: v.literal("classic"), level, seed, practice: v.boolean() }),
  v.object({ mode: v.picklist(["custom", "zen"]), plan, seed }),
  v.object({ mode: v.literal("daily"), date }),
  v.object({ mode: v.literal("marathon"), seed }),
  v.object({ mode: v.literal("challenge"), number: levelNumber, seed }),
  v.object({
    mode: v.literal("versus"),
    opponent,
    seed,
    rounds,
    past: listOf(outcome, 2),
    attacks: v.boolean(),
    duel: v.nullable(duelNumber),
    devices: v.nullable(devices),
  }),
  v.object({
    mode: v.literal("race"),
    deal: v.pipe(v.object(deal), rule(isSound)),
    steps: v.pipe(
      steps,
      v.check((all) => lengthMs(all) <= 2 * MAX_REPLAY_MS),
    ),
  }),
]);

const recording = { steps, endMs: upTo(MAX_REPLAY_MS) };

const round = {
  setup: v.pipe(v.object({ request, ...deal }), rule(isSound)),
  ...recording,
  rival: v.optional(v.object(recording)),
};

function isWhole({ setup, rival, ...own }: Round): boolean {
  const endsInTime = ({ steps: all, endMs }: Recording): boolean => lengthMs(all) <= endMs;
  const boards = rival ? [own, rival] : [own];
  return boards.length === lineupOf(setup.request).length && boards.every(endsInTime);
}

export const replay: v.GenericSchema<unknown, Replay> = v.pipe(
  v.object({ ...round, earlier: v.optional(listOf(v.object(round), 2)) }),
  rule(({ earlier = [], ...last }) => {
    const alike = (other: Round): boolean =>
      sameSize(other.setup.board, last.setup.board) && !other.rival === !last.rival;
    return [last, ...earlier].every(isWhole) && earlier.every(alike);
  }),
);

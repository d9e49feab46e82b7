// What a stored or shared game must look like before any of it is used.
import * as v from "valibot";
import { CAMPAIGN } from "../content/campaign/index.ts";
import { LEVEL_NAMES } from "../content/modes.ts";
import { checkPlan } from "../content/plans.ts";
import type { BoardPlan, Setup } from "../model/game.ts";
import type { Replay, Snapshot } from "../model/snapshot.ts";
import {
  FACE_SYMBOLS,
  facesOn,
  formatBoard,
  hasTile,
  InputError,
  isInside,
  MAX_GAME_FACES,
  MAX_REPLAY_MS,
  MAX_REPLAY_STEPS,
  MAX_SEED_LENGTH,
  MAX_SIDE,
  markedPlaces,
  parseBoard,
  parseGrid,
  placeOf,
  SHIFT_NAMES,
  withIce,
} from "../rules/index.ts";

export const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
export const level = v.picklist(LEVEL_NAMES);
export const levelNumber = v.pipe(count, v.minValue(1), v.maxValue(CAMPAIGN.length));
export const date = v.pipe(
  v.string(),
  v.isoDate(),
  v.check((text) => !Number.isNaN(Date.parse(text))),
);

const upTo = (limit: number): v.GenericSchema<number> => v.pipe(count, v.maxValue(limit));
const gridText = v.pipe(v.string(), v.maxLength(MAX_SIDE * (MAX_SIDE + 1)));
const seed = v.pipe(v.string(), v.maxLength(MAX_SEED_LENGTH));
const shift = v.picklist(SHIFT_NAMES);
const lane = v.pipe(v.number(), v.integer(), v.minValue(-1), v.maxValue(MAX_SIDE));
const cell = v.object({ row: lane, col: lane });
const stock = v.object({ hint: v.nullable(count), shuffle: v.nullable(count), bomb: count, hourglass: count });
const item = v.picklist(["hint", "shuffle", "bomb", "hourglass"]);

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

function sameSize(first: string, second: string): boolean {
  return first.length === second.length && first.indexOf("\n") === second.indexOf("\n");
}

function isPlayable(position: { board: string; ice: string; veils: string }, pictures: string): boolean {
  const board = withIce(parseBoard(position.board), position.ice);
  return (
    facesOn(board).every((face) => pictures.includes(FACE_SYMBOLS[face])) &&
    markedPlaces(board, position.veils).every((place) => !board.frozen[place]) &&
    !position.board.includes("?") &&
    formatBoard(board) === position.board
  );
}

const setup: v.GenericSchema<Setup> = v.pipe(
  v.object({
    request: v.variant("mode", [
      v.object({ mode: v.literal("classic"), level, seed, practice: v.boolean() }),
      v.object({ mode: v.picklist(["custom", "zen"]), plan, seed }),
      v.object({ mode: v.literal("daily"), date }),
      v.object({ mode: v.literal("marathon"), seed }),
      v.object({ mode: v.literal("challenge"), number: levelNumber, seed }),
    ]),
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
    }),
    seed,
    board: gridText,
    ice: gridText,
    veils: gridText,
    pictures: v.pipe(v.string(), v.length(MAX_GAME_FACES)),
  }),
  rule(
    (value) =>
      isPlayable(value, value.pictures) && value.rules.stages.every((next) => sameSize(next.shape, value.board)),
  ),
);

const step = v.variant("type", [
  v.object({ afterMs: count, type: v.picklist(["press", "spot"]), cell }),
  v.object({ afterMs: count, type: v.literal("use"), item }),
  v.object({ afterMs: count, type: v.literal("relax"), on: v.boolean() }),
  v.object({ afterMs: count, type: v.literal("hint"), from: cell, to: cell, revision: count }),
  v.object({ afterMs: count, type: v.picklist(["reshuffle", "stage"]), board: gridText, revision: count }),
  v.object({ afterMs: count, type: v.picklist(["undo", "redo"]) }),
]);

/** The length is checked first, so that a huge list is refused without being read. */
const steps = v.pipe(
  v.custom<unknown>((value) => Array.isArray(value) && value.length <= MAX_REPLAY_STEPS),
  v.array(step),
);

export const replay: v.GenericSchema<unknown, Replay> = v.pipe(
  v.object({ setup, steps, endMs: upTo(MAX_REPLAY_MS) }),
  rule((value) => value.steps.reduce((sum, { afterMs }) => sum + afterMs, 0) <= value.endMs),
);

export const snapshot: v.GenericSchema<Snapshot> = v.object({
  nowMs: count,
  board: gridText,
  ice: gridText,
  veils: gridText,
  selected: v.nullable(cell),
  hint: v.nullable(v.object({ from: cell, to: cell })),
  clock: v.object({
    started: v.boolean(),
    leftMs: v.nullable(count),
    playedMs: count,
    holdMs: upTo(60_000),
    stoppedMs: upTo(60_000),
  }),
  combo: v.object({ count, best: count, leftMs: count, relaxed: v.boolean() }),
  tally: v.object({ score: count, pairs: count, itemsUsed: count, itemsEarned: count, relaxed: v.boolean() }),
  stock,
  status: v.object({
    outcome: v.literal("playing"),
    revision: count,
    awaiting: v.picklist(["nothing", "hint", "shuffle", "forcedShuffle", "stage"]),
    freeLink: v.boolean(),
    bombArmed: v.boolean(),
    lives: v.nullable(count),
    stage: count,
    stagePairs: v.pipe(count, v.minValue(1)),
  }),
});

export function belongTogether(state: Snapshot, { setup: start, endMs }: Replay): boolean {
  const board = parseGrid(state.board);
  const hinted = state.hint ? [state.hint.from, state.hint.to] : [];
  const { awaiting, bombArmed, stage: begun } = state.status;
  const pending = [
    ...(awaiting === "hint" || awaiting === "shuffle" ? [awaiting] : []),
    ...(bombArmed ? ["bomb" as const] : []),
  ];
  // Between two boards of a run there are no tiles.
  const between = begun < start.rules.stages.length && /^[.#\n]+$/.test(state.board) && state.ice + state.veils === "";
  return (
    pending.every((asked) => state.stock[asked] !== 0) &&
    (between || isPlayable(state, start.pictures)) &&
    begun <= start.rules.stages.length &&
    sameSize(state.board, start.board) &&
    formatBoard(board) === state.board &&
    state.nowMs >= endMs &&
    hinted.every((end) => isInside(board, end) && hasTile(board, placeOf(board, end)))
  );
}

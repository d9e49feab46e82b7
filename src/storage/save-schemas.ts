// What the state of an unfinished game must look like, and how it must fit its recording.
import * as v from "valibot";
import type { Bot } from "../model/bot.ts";
import type { Setup } from "../model/game.ts";
import type { Progress, Snapshot } from "../model/snapshot.ts";
import { FACE_SYMBOLS, formatBoard, hasTile, isInside, parseGrid, placeOf } from "../rules/index.ts";
import { cell, count, gridText, isPlayable, item, replay, sameSize, stock, strike, upTo } from "./game-schemas.ts";

const timer = upTo(60_000);

const combat = v.object({
  countdownMs: timer,
  fired: count,
  threat: v.nullable(v.object({ ...strike, leftMs: timer, parry: count })),
  immuneMs: timer,
  blindMs: timer,
  lockMs: timer,
});

const AT_PEACE = { countdownMs: 0, fired: 0, threat: null, immuneMs: 0, blindMs: 0, lockMs: 0 };

const snapshot: v.GenericSchema<unknown, Snapshot> = v.object({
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
    holdMs: timer,
    stoppedMs: timer,
  }),
  combo: v.object({ count, best: count, leftMs: count, relaxed: v.boolean() }),
  tally: v.object({ score: count, pairs: count, itemsUsed: count, itemsEarned: count, relaxed: v.boolean() }),
  stock,
  status: v.object({
    // A ghost may have run out of time.
    outcome: v.picklist(["playing", "lost"]),
    revision: count,
    awaiting: v.picklist(["nothing", "hint", "shuffle", "forcedShuffle", "stage"]),
    freeLink: v.boolean(),
    bombArmed: v.boolean(),
    lives: v.nullable(count),
    stage: count,
    stagePairs: v.pipe(count, v.minValue(1)),
  }),
  combat: v.optional(combat, AT_PEACE),
});

const sighting = { place: count, face: upTo(FACE_SYMBOLS.length - 1) };
const command = v.variant("type", [
  v.object({ type: v.literal("press"), cell }),
  v.object({ type: v.literal("use"), item }),
]);

const bot: v.GenericSchema<unknown, Bot> = v.object({
  pace: v.picklist(["novice", "regular", "expert"]),
  seed: gridText,
  turns: count,
  memory: v.object({
    lookedMs: count,
    inSight: v.array(v.object(sighting)),
    recalled: v.array(v.object({ ...sighting, fadesMs: count })),
  }),
  plan: v.pipe(v.array(v.object({ atMs: count, command })), v.maxLength(20)),
  revision: v.nullable(count),
  waitingSinceMs: count,
});

export const progress = { replay, snapshot, rival: v.optional(v.object({ snapshot, bot: v.nullable(bot) })) };

function fitsRecording(state: Snapshot, start: Setup, endMs: number): boolean {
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

export function holdsTogether({ snapshot: own, rival, replay: recorded }: Progress): boolean {
  if (own.status.outcome !== "playing" || !fitsRecording(own, recorded.setup, recorded.endMs)) return false;
  if (!rival || !recorded.rival) return !rival && !recorded.rival;
  return rival.snapshot.nowMs === own.nowMs && fitsRecording(rival.snapshot, recorded.setup, recorded.rival.endMs);
}

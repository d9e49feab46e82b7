// An unfinished game: the state of each seat, which must fit the recording so far.

import * as v from "valibot";
import type { Bot } from "../model/bot.ts";
import type { Setup } from "../model/game.ts";
import { MAX_PLAYERS } from "../model/players.ts";
import { RANKS } from "../model/ranks.ts";
import type { SavedGame } from "../model/records.ts";
import {
  cellSchema,
  checkWhole,
  countSchema,
  countUpTo,
  gridTextSchema,
  itemSchema,
  listOf,
  MOVE_ENDS_FIELDS,
  seatSchema,
  timeOutSchema,
} from "../model/schemas/basics.ts";
import { isPlayable, sameSize, stockSchema, wordOrderSchema, wordsFit } from "../model/schemas/deal.ts";
import { goalsSchema } from "../model/schemas/goals.ts";
import { STRIKE_FIELDS } from "../model/schemas/steps.ts";
import type { MatchState, SeatState, Snapshot } from "../model/snapshot.ts";
import { FESTIVAL_METER_FULL, NO_FESTIVAL_YET } from "../model/snapshot.ts";
import { gameInfo } from "../modes/game-info.ts";
import { FACE_SYMBOLS, formatBoard, goalNames, hasTile, isInside, parseGrid, placeOf } from "../rules/index.ts";
import type { Format } from "./format.ts";
import { idSchema, momentSchema } from "./format.ts";
import { replaySchema } from "./replay.ts";
import { SAVE_FROM_VERSION_1 } from "./version-1.ts";

const timer = countUpTo(60_000);

const combatSchema = v.object({
  countdownMs: timer,
  fired: countSchema,
  aim: v.optional(v.nullable(seatSchema), null),
  threat: v.nullable(v.object({ ...STRIKE_FIELDS, leftMs: timer, parry: countSchema })),
  immuneMs: timer,
  blindMs: timer,
  lockMs: timer,
});

const NO_COMBAT = { countdownMs: 0, fired: 0, threat: null, immuneMs: 0, blindMs: 0, lockMs: 0 };

/** Older data may lack a field that has a default here. */
const snapshotSchema: v.GenericSchema<unknown, Snapshot> = v.object({
  nowMs: countSchema,
  clearedMs: v.optional(countSchema),
  board: gridTextSchema,
  ice: gridTextSchema,
  veils: gridTextSchema,
  goals: v.optional(goalsSchema),
  wordOrder: v.optional(wordOrderSchema),
  selected: v.nullable(cellSchema),
  hint: v.nullable(v.object(MOVE_ENDS_FIELDS)),
  clock: v.object({
    started: v.boolean(),
    leftMs: v.nullable(countSchema),
    playedMs: countSchema,
    holdMs: timer,
    stoppedMs: timer,
    waitedMs: v.optional(countSchema, 0),
  }),
  combo: v.object({ count: countSchema, best: countSchema, leftMs: countSchema, relaxed: v.boolean() }),
  tally: v.object({
    score: countSchema,
    pairs: countSchema,
    bombed: v.optional(countSchema, 0),
    itemsUsed: countSchema,
    itemsEarned: countSchema,
    relaxed: v.boolean(),
  }),
  festival: v.optional(
    v.object({ meter: countUpTo(FESTIVAL_METER_FULL), leftMs: timer, ageMs: timer, pairs: countSchema }),
    NO_FESTIVAL_YET,
  ),
  timeline: v.optional(v.array(v.object({ ms: countSchema, hits: countSchema, festive: v.boolean() })), []),
  stock: stockSchema,
  status: v.object({
    // A ghost may have finished while the race goes on.
    outcome: v.picklist(["playing", "lost", "won"]),
    revision: countSchema,
    awaiting: v.picklist(["nothing", "hint", "shuffle", "forcedShuffle", "stage"]),
    hintAbout: v.optional(v.nullable(cellSchema), null),
    freeLink: v.boolean(),
    bombArmed: v.boolean(),
    lives: v.nullable(countSchema),
    stage: countSchema,
    stagePairs: v.pipe(countSchema, v.minValue(1)),
    timeOut: v.optional(v.nullable(timeOutSchema), null),
  }),
  combat: v.optional(combatSchema, NO_COMBAT),
});

const sighting = { place: countSchema, face: countUpTo(FACE_SYMBOLS.length - 1) };
const plannedInput = v.variant("type", [
  v.object({ type: v.literal("press"), cell: cellSchema }),
  v.object({ type: v.literal("use"), item: itemSchema }),
]);

const botSchema: v.GenericSchema<unknown, Bot> = v.object({
  pace: v.picklist([...RANKS, "novice", "regular", "expert"]),
  seed: gridTextSchema,
  turns: countSchema,
  memory: v.object({
    lookedMs: countSchema,
    inSight: v.array(v.object(sighting)),
    recalled: v.array(v.object({ ...sighting, fadesMs: countSchema })),
  }),
  plan: listOf(v.object({ atMs: countSchema, command: plannedInput }), 20),
  revision: v.nullable(countSchema),
  waitingSinceMs: countSchema,
});

/** Whether a board can be built from the snapshot, and played on under the setup's rules. */
function fitsSetup(snapshot: Snapshot, setup: Setup): boolean {
  const board = parseGrid(snapshot.board);
  const hinted = snapshot.hint ? [snapshot.hint.from, snapshot.hint.to] : [];
  const { awaiting, bombArmed, stage, outcome } = snapshot.status;
  const itemsAskedFor = [
    ...(awaiting === "hint" || awaiting === "shuffle" ? [awaiting] : []),
    ...(bombArmed ? ["bomb" as const] : []),
  ];
  const mayBeEmpty = stage < setup.rules.stages.length || outcome === "won";
  const isEmpty = /^[.#\n]+$/.test(snapshot.board) && snapshot.ice + snapshot.veils === "";
  return (
    itemsAskedFor.every((item) => snapshot.stock[item] !== 0) &&
    ((mayBeEmpty && isEmpty) || isPlayable(snapshot, setup.pictures)) &&
    goalNames(snapshot.goals).join() === goalNames(setup.rules.goals).join() &&
    wordsFit(snapshot.board, snapshot.wordOrder, setup) &&
    stage <= setup.rules.stages.length &&
    sameSize(snapshot.board, setup.board) &&
    formatBoard(board) === snapshot.board &&
    hinted.every((end) => isInside(board, end) && hasTile(board, placeOf(board, end)))
  );
}

function holdsTogether({ replay, seats }: MatchState): boolean {
  const { players } = gameInfo(replay.setup.request);
  const fits = ({ snapshot }: SeatState, seat: number): boolean => {
    const { nowMs, status, combat } = snapshot;
    return (
      (status.outcome === "playing" || players[seat].kind === "recording") &&
      (status.outcome === "won") === (snapshot.clearedMs !== undefined) &&
      nowMs === seats[0].snapshot.nowMs &&
      nowMs >= replay.endMs &&
      Math.max(combat.aim ?? 0, combat.threat?.from ?? 0) < players.length &&
      fitsSetup(snapshot, replay.setup)
    );
  };
  return seats.length === players.length && seats.every(fits);
}

export const SAVE: Format<SavedGame> = {
  name: "save",
  version: 2,
  upgrades: { 1: SAVE_FROM_VERSION_1 },
  schema: v.pipe(
    v.object({
      id: idSchema,
      at: momentSchema,
      replay: replaySchema,
      seats: listOf(v.object({ snapshot: snapshotSchema, bot: v.nullable(botSchema) }), MAX_PLAYERS),
    }),
    checkWhole((save) => holdsTogether(save)),
  ),
};

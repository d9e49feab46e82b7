// A round in a room of the server. It counts as Versus. The room makes the request, so it has no card and no link.

import * as v from "valibot";
import { ATTACK_NAMES } from "../../model/combat.ts";
import type { BoardPlan } from "../../model/game.ts";
import { nameFits } from "../../model/names.ts";
import { MAX_PLAYERS, type Player } from "../../model/players.ts";
import { RANKS } from "../../model/ranks.ts";
import { NAME_PARTS, ROOM_BOARDS, type RoomBoard } from "../../model/room.ts";
import { countUpTo, listOf, seedSchema } from "../../model/schemas/basics.ts";
import { type WordSet, wordSetSchema } from "../../model/word-pairs.ts";
import { rectangle } from "../../rules/index.ts";
import type { GameKind } from "../mode.ts";
import { linkToPlan } from "../plans.ts";
import { wordPlan, wordsLink } from "../word-boards.ts";
import { VERSUS_PLAN, VERSUS_RULES } from "./versus.ts";

const ROOM_PLANS: Readonly<Record<RoomBoard, BoardPlan>> = {
  small: { ...VERSUS_PLAN, shape: rectangle(6, 8), kinds: 10, time: 100 },
  usual: VERSUS_PLAN,
  large: { ...VERSUS_PLAN, shape: rectangle(9, 14), kinds: 22, time: 270 },
  sliding: { ...VERSUS_PLAN, shift: "down", time: 180 },
};

/** A word has to be read and recalled, so its pair gets far longer than a pair of pictures. */
const SECONDS_PER_WORD_PAIR = 15;

function planFor(board: RoomBoard, words?: WordSet): BoardPlan {
  return words ? wordPlan(words.pairs, (words.pairs + 4) * SECONDS_PER_WORD_PAIR) : ROOM_PLANS[board];
}

const playerSchema = v.object({
  name: v.union([v.pipe(v.string(), v.check(nameFits)), countUpTo(NAME_PARTS ** 2 - 1)]),
  /** Set for a computer player. */
  rank: v.nullable(v.picklist(RANKS)),
});

const requestSchema = v.object({
  mode: v.literal("online"),
  seed: seedSchema,
  board: v.picklist(ROOM_BOARDS),
  words: v.optional(wordSetSchema),
  attacks: v.boolean(),
  /** By seat. Each browser turns the list so that the board which it shows large comes first. */
  players: v.pipe(
    listOf(playerSchema, MAX_PLAYERS),
    v.check((players) => players.length > 1),
  ),
});

export type OnlineRequest = v.InferOutput<typeof requestSchema>;

export const online: GameKind<OnlineRequest> = {
  name: "online",
  requestSchema,
  describe: ({ seed, board, words, attacks, players }) => ({
    modeName: "versus",
    plan: planFor(board, words),
    seed,
    words,
    // An obstacle fills empty cells, which would leave its tiles hanging on a board that slides. It has no words.
    rules: {
      ...VERSUS_RULES,
      attacks: ATTACK_NAMES.filter((name) => attacks && ((board !== "sliding" && !words) || name !== "obstacle")),
    },
    players: players.map(
      ({ name, rank }, seat): Player =>
        rank === null
          ? { kind: seat === 0 ? "person" : "remote", name }
          : { kind: "computer", rank, relaxed: false, name },
    ),
    music: "versus",
    link: words ? wordsLink(words, planFor(board, words).time) : linkToPlan(ROOM_PLANS[board]),
    opponent: "online",
    remembers: {},
  }),
};

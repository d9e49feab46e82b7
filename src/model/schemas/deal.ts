// What a stored or shared deal must look like before a board is built from it.

import * as v from "valibot";
import {
  FACE_SYMBOLS,
  facesOn,
  formatBoard,
  GOAL_FACES,
  MAX_GAME_FACES,
  markedPlaces,
  parseBoard,
  withIce,
} from "../../rules/index.ts";
import { type Deal, FESTIVAL_KINDS } from "../game.ts";
import { isWordPair, type WordPair } from "../word-pairs.ts";
import {
  attackSchema,
  checkWhole,
  countSchema,
  countUpTo,
  gridTextSchema,
  itemSchema,
  listOf,
  oneTo,
  ruleSchema,
  seedSchema,
  shiftSchema,
} from "./basics.ts";
import { goalsSchema } from "./goals.ts";

/** These are several times what any mode has. */
const MOST_STAGES = 50;
const MOST_IN_A_CYCLE = 20;
const LONGEST_RULE_MS = 60_000;

export const stockSchema = v.object({
  hint: v.nullable(countSchema),
  shuffle: v.nullable(countSchema),
  bomb: v.nullable(countSchema),
  hourglass: v.nullable(countSchema),
});

const stageSchema = v.pipe(
  v.object({
    shape: v.pipe(gridTextSchema, v.regex(/^[?#.\n]+$/)),
    kinds: oneTo(MAX_GAME_FACES),
    shift: shiftSchema,
    fresh: v.boolean(),
    timeMs: countSchema,
  }),
  checkWhole((stage) => formatBoard(parseBoard(stage.shape)) === stage.shape),
);

/** Older data may lack a field that has a default here. */
const rulesSchema = v.object({
  rule: ruleSchema,
  shift: shiftSchema,
  timeLimitMs: v.nullable(v.pipe(countSchema, v.minValue(1))),
  pairBonusMs: countUpTo(LONGEST_RULE_MS),
  itemPenaltyMs: countUpTo(LONGEST_RULE_MS),
  stock: stockSchema,
  undo: v.boolean(),
  rewards: listOf(itemSchema, MOST_IN_A_CYCLE),
  rescuesDeadBoards: v.optional(v.boolean(), true),
  lives: v.nullable(countSchema),
  stages: listOf(stageSchema, MOST_STAGES),
  twist: v.nullable(v.picklist(["stillWater", "lanternlight", "carousel"])),
  festival: v.optional(v.picklist(FESTIVAL_KINDS), "none"),
  winsAtTimeOut: v.optional(v.boolean(), false),
  goals: v.optional(goalsSchema),
  countdownMs: v.optional(countUpTo(LONGEST_RULE_MS), 0),
  attacks: v.optional(listOf(attackSchema, MOST_IN_A_CYCLE), []),
  maxWaitMs: v.optional(v.nullable(countUpTo(LONGEST_RULE_MS)), null),
});

export const wordOrderSchema = listOf(countSchema, 2 * MAX_GAME_FACES);

export const DEAL_FIELDS = {
  rules: rulesSchema,
  seed: seedSchema,
  board: gridTextSchema,
  ice: gridTextSchema,
  veils: gridTextSchema,
  pictures: v.pipe(v.string(), v.minLength(MAX_GAME_FACES), v.maxLength(MAX_GAME_FACES + GOAL_FACES.length)),
  words: v.optional(
    v.object({ pairs: listOf(v.custom<WordPair>(isWordPair), MAX_GAME_FACES), order: wordOrderSchema }),
  ),
};

/** Whether two formatted board texts have the same number of rows and columns. */
export function sameSize(first: string, second: string): boolean {
  return first.length === second.length && first.indexOf("\n") === second.indexOf("\n");
}

/** Whether every tile is dealt and has a picture, and the ice and the veils fit. May throw an InputError. */
export function isPlayable(position: Pick<Deal, "board" | "ice" | "veils">, pictures: string): boolean {
  const board = withIce(parseBoard(position.board), position.ice);
  return (
    facesOn(board).every((face) => pictures.includes(FACE_SYMBOLS[face])) &&
    markedPlaces(board, position.veils).every((place) => !board.frozen[place]) &&
    !position.board.includes("?") &&
    formatBoard(board) === position.board
  );
}

/** Whether each tile of a board has one of the deal's texts, or none has where the deal has none. */
export function wordsFit(board: string, order: readonly number[] | undefined, { words }: Deal): boolean {
  if (!words || !order) return !words && !order;
  return order.length === board.replace(/\W/g, "").length && order.every((index) => index < 2 * words.pairs.length);
}

export function isValidDeal<T extends Deal>(deal: T): boolean {
  return (
    isPlayable(deal, deal.pictures) &&
    wordsFit(deal.board, deal.words?.order, deal) &&
    deal.rules.stages.every((stage) => sameSize(stage.shape, deal.board))
  );
}

// Works out the hint, reshuffle or stage that a board is waiting for. Each depends only on the board and the seed.

import { rearrangingWithGoals } from "#extra/rules/goals/deal.ts";
import { growing } from "#extra/rules/growth.ts";
import type { Deal, Stage } from "../../model/game.ts";
import type { Answer } from "../../model/rulings.ts";
import type { StatusState } from "../../model/snapshot.ts";
import type { Cell, Job } from "../../rules/index.ts";
import {
  arrange,
  createRandom,
  emptyBoard,
  findHint,
  findSafeMoveOf,
  formatBoard,
  inCells,
  isInside,
  placeOf,
} from "../../rules/index.ts";
import type { Position } from "../board/position.ts";

/** On a small board an arrangement may come out as it was, which would look like a broken shuffle. */
const TRIES_FOR_A_CHANGE = 8;

function* hinting({ board, shift, ruleset }: Position, about: Cell | null, revision: number): Job<Answer> {
  const place = about && isInside(board, about) ? placeOf(board, about) : null;
  const ownMove = place === null ? null : yield* findSafeMoveOf(board, place, shift, ruleset);
  const move = ownMove ?? (yield* findHint(board, shift, ruleset));
  const { 0: from, 1: to, draggedTo } = inCells(board, move);
  if (draggedTo) return { type: "hint", from, to, draggedTo, revision };
  // Without a drag, the path starts at the tile that was asked about.
  return { type: "hint", ...(move[1] === place ? { from: to, to: from } : { from, to }), revision };
}

function* reshuffling({ board, shift, ruleset }: Position, revision: number, seed: string): Job<Answer> {
  // Each revision has a random stream of its own, so a saved game needs no generator state.
  const random = createRandom(`${seed} reshuffle ${revision}`);
  const before = formatBoard(board);
  let after = before;
  for (let tries = 0; tries < TRIES_FOR_A_CHANGE && after === before; tries++) {
    const arranging = board.goals ? rearrangingWithGoals(board, shift, random) : arrange(board, shift, random, ruleset);
    after = formatBoard((yield* arranging).board);
  }
  return { type: "reshuffle", board: after, revision };
}

function* addingStage({ board, ruleset }: Position, stage: Stage, revision: number, seed: string): Job<Answer> {
  const grown = yield* growing(stage.fresh ? emptyBoard(board.rows, board.cols) : board, stage, seed, ruleset);
  return { type: "stage", board: formatBoard(grown), revision };
}

/** `status` must be that of a board which is waiting for something. */
export function answering(
  { seed, rules }: Deal,
  { awaiting, hintAbout, revision, stage }: StatusState,
  position: Position,
): Job<Answer> {
  if (awaiting === "hint") return hinting(position, hintAbout, revision);
  if (awaiting === "stage") return addingStage(position, rules.stages[stage], revision, `${seed} stage ${stage}`);
  return reshuffling(position, revision, seed);
}

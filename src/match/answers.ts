// The long computations that a world waits for, as jobs that run outside it.
import { boardOf } from "../ecs/tiles.ts";
import { shiftOf, type World } from "../ecs/world.ts";
import type { Answer } from "../model/commands.ts";
import type { Stage } from "../model/game.ts";
import {
  arrange,
  type Board,
  cellAt,
  createRandom,
  emptyBoard,
  findHint,
  formatBoard,
  growing,
  type Job,
  type Shift,
} from "../rules/index.ts";

/** On a small board an arrangement may come out as it was, which would look like a broken shuffle. */
const TRIES_FOR_A_CHANGE = 8;

function* hinting(board: Board, shift: Shift, revision: number): Job<Answer> {
  const [from, to] = yield* findHint(board, shift);
  return { type: "hint", from: cellAt(board, from), to: cellAt(board, to), revision };
}

function* reshuffling(board: Board, shift: Shift, revision: number, seed: string): Job<Answer> {
  // A stream of its own for each revision leaves a saved game no generator state to keep.
  const random = createRandom(`${seed} reshuffle ${revision}`);
  const before = formatBoard(board);
  let after = before;
  for (let tries = 0; tries < TRIES_FOR_A_CHANGE && after === before; tries++) {
    after = formatBoard((yield* arrange(board, shift, random)).board);
  }
  return { type: "reshuffle", board: after, revision };
}

function* staging(board: Board, stage: Stage, revision: number, seed: string): Job<Answer> {
  const grown = yield* growing(stage.fresh ? emptyBoard(board.rows, board.cols) : board, stage, seed);
  return { type: "stage", board: formatBoard(grown), revision };
}

export function answering(world: World, seed: string): Job<Answer> | null {
  const { awaiting, revision, stage } = world.components.Status[world.game];
  if (awaiting === "nothing") return null;
  if (awaiting === "stage")
    return staging(boardOf(world), world.rules.stages[stage], revision, `${seed} stage ${stage}`);
  const shift = shiftOf(world);
  return awaiting === "hint"
    ? hinting(boardOf(world), shift, revision)
    : reshuffling(boardOf(world), shift, revision, seed);
}

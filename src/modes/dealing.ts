// Turns a request into a dealt board with its rules.

import { USUAL_RULES } from "../content/rules.ts";
import type { GameRequest, Rules, Setup } from "../model/game.ts";
import type { Board, Job } from "../rules/index.ts";
import {
  createRandom,
  dealing,
  FACE_SYMBOLS,
  facesOn,
  formatBoard,
  formatIce,
  MAX_GAME_FACES,
  parseBoard,
  shuffled,
} from "../rules/index.ts";
import { gameInfo } from "./game-info.ts";
import type { GameInfo } from "./mode.ts";

/** The shortest limit on waiting for the referee, and the allowance for each cell, since large boards take longer. */
const LEAST_WAIT_MS = 1000;
const WAIT_MS_PER_CELL = 10;

function rulesFor({ plan, rules }: GameInfo, { cells }: Board): Rules {
  return {
    ...USUAL_RULES,
    shift: plan.shift,
    timeLimitMs: plan.time > 0 ? plan.time * 1000 : null,
    maxWaitMs: Math.max(LEAST_WAIT_MS, cells.length * WAIT_MS_PER_CELL),
    ...rules,
  };
}

/**
 * The face symbol for each of a theme's pictures. The nth symbol gets the nth picture where it can, so that a painted
 * board looks as it did in the editor. Symbols beyond the theme's size take the pictures that are free.
 */
export function picturesFor(board: string): string {
  const beyond = [...FACE_SYMBOLS.slice(MAX_GAME_FACES)].filter((symbol) => board.includes(symbol));
  return [...FACE_SYMBOLS.slice(0, MAX_GAME_FACES)]
    .map((symbol) => (board.includes(symbol) ? symbol : (beyond.shift() ?? symbol)))
    .join("");
}

/** The same request always gives the same setup. */
export function* preparing(request: GameRequest): Job<Setup> {
  const game = gameInfo(request);
  const { fixedDeal, plan, seed, veils } = game;
  if (fixedDeal) return { ...fixedDeal, request };
  const dealt = yield* dealing({ ...plan, seed });
  const board = formatBoard(dealt.board);
  const inOrder = picturesFor(board);
  // A board without painted faces takes its pictures at random, so that games with few faces look different.
  const hasPaintedFaces = facesOn(parseBoard(plan.shape)).length > 0;
  const pictures = hasPaintedFaces ? inOrder : shuffled([...inOrder], createRandom(`${seed} pictures`)).join("");
  return { request, rules: rulesFor(game, dealt.board), seed, board, ice: formatIce(dealt.board), veils, pictures };
}

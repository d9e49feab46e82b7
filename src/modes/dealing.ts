// Turns a request into a dealt board with its rules.

import { dealingFullSet } from "#extra/rules/full-set.ts";
import { dealingWithGoals } from "#extra/rules/goals/deal.ts";
import { USUAL_RULES } from "../content/rules.ts";
import type { GameRequest, Rules, Setup } from "../model/game.ts";
import type { Board, Deal, Job } from "../rules/index.ts";
import {
  createRandom,
  dealing,
  FACE_SYMBOLS,
  facesOn,
  formatBoard,
  formatIce,
  GOAL_FACES,
  MAX_GAME_FACES,
  parseBoard,
  rulesetFor,
  shuffled,
} from "../rules/index.ts";
import { gameInfo } from "./game-info.ts";
import type { GameInfo } from "./mode.ts";
import { dealWords } from "./word-boards.ts";

/** The shortest limit on waiting for the referee, and the allowance for each cell, since large boards take longer. */
const LEAST_WAIT_MS = 1000;
const WAIT_MS_PER_CELL = 10;

function rulesFor({ plan, rules }: GameInfo, { cells, goals }: Board): Rules {
  return {
    ...USUAL_RULES,
    ...(plan.rule && { rule: plan.rule }),
    shift: plan.shift,
    timeLimitMs: plan.time > 0 ? plan.time * 1000 : null,
    maxWaitMs: Math.max(LEAST_WAIT_MS, cells.length * WAIT_MS_PER_CELL),
    ...rules,
    ...(goals && { goals }),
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

/** A board without painted faces takes its pictures at random, so that games with few faces look different. */
function drawPictures({ plan, seed, rules, fullSet }: GameInfo, board: string): string {
  const atRandom = (symbols: string): string => shuffled([...symbols], createRandom(`${seed} pictures`)).join("");
  if (rules.goals) return atRandom(picturesFor("")) + GOAL_FACES.map((face) => FACE_SYMBOLS[face]).join("");
  return fullSet || facesOn(parseBoard(plan.shape)).length > 0 ? picturesFor(board) : atRandom(picturesFor(board));
}

/** The game's first board, with the solution that proves it. */
export function dealingFor({ plan, seed, rules, fullSet }: GameInfo): Job<Deal> {
  const ruleset = rulesetFor(plan.rule);
  if (fullSet) return dealingFullSet(plan.shape, fullSet, seed, ruleset);
  if (rules.goals) return dealingWithGoals({ ...plan, seed }, rules.goals);
  // Only the link rule has released seeds whose random deal round painted faces must stay.
  return dealing({ ...plan, seed, ...(plan.rule && { clearable: true }) }, ruleset);
}

/** The same request always gives the same setup. */
export function* preparing(request: GameRequest, game: GameInfo = gameInfo(request)): Job<Setup> {
  const { fixedDeal, seed, veils } = game;
  if (fixedDeal) return { ...fixedDeal, request };
  const dealt = yield* dealingFor(game);
  const board = formatBoard(dealt.board);
  const pictures = drawPictures(game, board);
  const setup = {
    request,
    rules: rulesFor(game, dealt.board),
    seed,
    board,
    ice: formatIce(dealt.board),
    veils,
    pictures,
  };
  return game.words ? { ...setup, ...dealWords(board, game.words, seed) } : setup;
}

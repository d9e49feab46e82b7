// The grade of a cleared board, by the time played against the board's par.
import type { Deal } from "../model/game.ts";
import { facesOn, parseGrid, tilePlaces } from "../rules/index.ts";

/** 1 is any clear, and 4 is the best. */
export type Grade = 1 | 2 | 3 | 4;

/** The most time, as a part of par, for the grades from 2 up. The simulated novice takes about 1.67, and the expert 0.5. */
const LIMITS = [1.6, 1, 0.55] as const;

/** Fitted to the simulated regular without items, whose time for a pair depends on the number of faces and hardly on the size. */
const PAIR_MS = { base: 700, perFace: 112 } as const;

export function parMs(pairs: number, faces: number): number {
  return pairs * (PAIR_MS.base + PAIR_MS.perFace * faces);
}

function boardParMs(text: string, faces: number): number {
  return parMs(tilePlaces(parseGrid(text)).length / 2, faces);
}

/** In whole seconds, so that the limits which the player reads are the true ones. */
export function limitsFor(wholeParMs: number): number[] {
  return LIMITS.map((part) => 1000 * Math.ceil((part * wholeParMs) / 1000));
}

export function gradeLimitsMs({ board, rules }: Deal): number[] {
  const first = boardParMs(board, facesOn(parseGrid(board)).length);
  return limitsFor(rules.stages.reduce((sum, { shape, kinds }) => sum + boardParMs(shape, kinds), first));
}

export function gradeFor(deal: Deal, playedMs: number): Grade {
  return (1 + gradeLimitsMs(deal).filter((limitMs) => playedMs <= limitMs).length) as Grade;
}

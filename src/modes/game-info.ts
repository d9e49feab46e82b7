// Asks a request's descriptor what game it is. The rest of the program reads that, and never branches on a mode's name.

import type { GameRequest } from "../model/game.ts";
import { PERSON } from "../model/players.ts";
import { GAME_KINDS } from "./index.ts";
import type { GameInfo } from "./mode.ts";

/** The page asks on every refresh, and describing a game builds its plan. */
const described = new WeakMap<GameRequest, GameInfo>();

function describe(request: GameRequest): GameInfo {
  const kind = GAME_KINDS.find(({ name }) => name === request.mode);
  if (!kind) throw new Error(`There is no kind of game named “${request.mode}”.`);
  return {
    modeName: kind.name,
    veils: "",
    rules: {},
    fixedDeal: null,
    players: [PERSON],
    devices: null,
    leaderboard: null,
    practice: false,
    difficulty: null,
    date: null,
    level: null,
    duel: null,
    opponent: null,
    series: null,
    remembers: { lastMode: kind.name },
    lockedBecause: () => null,
    lessonFor: () => null,
    withSettings: () => request,
    restarted: (seed) => ("seed" in request ? { ...request, seed } : request),
    nextRound: () => null,
    ...kind.describe(request),
  };
}

export function gameInfo(request: GameRequest): GameInfo {
  const game = described.get(request) ?? describe(request);
  described.set(request, game);
  return game;
}

/** Whether a game that is given up with this score still goes on its leaderboard. */
export function countsUnfinished({ leaderboard }: GameInfo, score: number): boolean {
  return leaderboard?.countsLosses === true && score > 0;
}

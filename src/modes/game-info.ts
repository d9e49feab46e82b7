// Asks a request's descriptor what game it is. The rest of the program reads that, and never branches on a mode's name.

import type { GameRequest } from "../model/game.ts";
import { PERSON } from "../model/players.ts";
import { GAME_KINDS } from "./index.ts";
import type { GameBoard, GameInfo } from "./mode.ts";

/** The page asks on every refresh, and describing a game builds its plan. */
const described = new WeakMap<GameRequest, GameInfo>();

type Unplanned = Omit<GameInfo, "plan">;

const rulesFor = ({ noFestival }: GameRequest, { rules }: Pick<GameBoard, "rules">): GameBoard["rules"] =>
  noFestival ? { ...rules, festival: "none" } : rules;

/** Adds what holds in every mode, so that no descriptor has to know of a request's options. */
function withOptions({ retry, toBeat }: GameRequest, game: Unplanned): Unplanned {
  return {
    ...game,
    ...(retry && { practice: true }),
    // A friend may be further along in the campaign. Their level can be played, and `resultOf` gives it no stars.
    ...(toBeat && { lockedBecause: () => null }),
    withSettings(settings) {
      const { noFestival: _, ...request } = game.withSettings(settings);
      return {
        ...request,
        ...(retry && { retry }),
        ...(toBeat && { toBeat }),
        ...(!settings.festival && { noFestival: true }),
      };
    },
    restarted(seed) {
      const { retry: _, toBeat: __, ...request } = game.restarted(seed);
      return request;
    },
  };
}

function describe(request: GameRequest): GameInfo {
  const kind = GAME_KINDS.find(({ name }) => name === request.mode);
  if (!kind) throw new Error(`There is no kind of game named “${request.mode}”.`);
  const description = kind.describe(request);
  const game = withOptions(request, {
    modeName: kind.name,
    veils: "",
    rules: {},
    fixedDeal: null,
    players: [PERSON],
    devices: null,
    leaderboard: null,
    practice: false,
    restartsAtOnce: false,
    overtime: null,
    pace: null,
    difficulty: null,
    date: null,
    late: false,
    level: null,
    duel: null,
    riddle: null,
    opponent: null,
    series: null,
    remembers: { lastMode: kind.name },
    lockedBecause: () => null,
    lessonFor: () => null,
    withSettings: () => request,
    restarted: (seed) => ("seed" in request ? { ...request, seed } : request),
    nextRound: () => null,
    ...description,
  });
  if (!("downloaded" in description)) {
    // A rule other than the link rule has a lesson of its own name.
    return { introduction: description.plan.rule, ...game, plan: description.plan, rules: rulesFor(request, game) };
  }
  // Copying the description must not ask for a board that has yet to be downloaded, so these are not enumerable.
  const download = description.downloaded;
  let board: GameBoard | undefined;
  function downloaded(): GameBoard {
    board ??= download();
    return board;
  }
  return Object.defineProperties(game, {
    plan: { enumerable: false, get: () => downloaded().plan },
    veils: { enumerable: false, get: () => downloaded().veils },
    rules: { enumerable: false, get: () => rulesFor(request, downloaded()) },
  }) as GameInfo;
}

export function gameInfo(request: GameRequest): GameInfo {
  const game = described.get(request) ?? describe(request);
  described.set(request, game);
  return game;
}

/** The same deal again, as practice. A match of several rounds starts again from its first. */
export function retried(request: GameRequest): GameRequest {
  const { restarted, seed } = gameInfo(request);
  const { toBeat } = request;
  return { ...restarted("seed" in request ? String(request.seed) : seed), retry: true, ...(toBeat && { toBeat }) };
}

/** Whether a game that is given up with this score still goes on its leaderboard. */
export function countsUnfinished({ leaderboard, practice }: GameInfo, score: number): boolean {
  return leaderboard?.countsLosses === true && !practice && score > 0;
}

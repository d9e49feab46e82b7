// The leaderboards that a server keeps for everybody, and which games go on them.

import type { GameRequest } from "../model/game.ts";
import type { Result } from "../model/records.ts";
import type { Replay } from "../model/replay.ts";
import type { Leaderboard } from "../progress/leaderboards.ts";
import { SERVER_SEED } from "./address-text.ts";
import { gameInfo } from "./game-info.ts";
import { LEADERBOARDS } from "./index.ts";
import type { GameInfo } from "./mode.ts";

/** `pace` is the ranked time for each pair, which compares boards of different sizes. */
export type Measure = "time" | "score" | "pace";

/** Each player's quickest Daily, whatever its date. */
export const EVERY_DAILY = "daily";

const ONE_DAILY = /^daily-\d{4}-\d\d-\d\d$/;

export function dailyId(date: string): string {
  return `${EVERY_DAILY}-${date}`;
}

export function publicLeaderboards(): Leaderboard[] {
  return LEADERBOARDS.filter(({ local }) => !local);
}

export function publicIdOf({ modeName, difficulty }: Leaderboard): string {
  return difficulty ? `${modeName}-${difficulty}` : modeName;
}

/** The id of the public leaderboard that a game can be posted to, if any. */
export function publicLeaderboardFor({ leaderboard, date, late, practice }: GameInfo): string | null {
  if (practice || late) return null;
  if (date) return dailyId(date);
  return leaderboard && !leaderboard.local ? publicIdOf(leaderboard) : null;
}

/** What a public leaderboard ranks by. null if there is none with this id. */
export function measureOf(id: string): Measure | null {
  if (id === EVERY_DAILY) return "pace";
  if (ONE_DAILY.test(id)) return "time";
  return publicLeaderboards().find((leaderboard) => publicIdOf(leaderboard) === id)?.rankings[0] ?? null;
}

/** Whether a finished game can be posted, could have been if the server had dealt it, or is no such game (null). */
export function postingOf(
  request: GameRequest,
  { won, timeOut, score, late }: Result,
): "possible" | "deviceOnly" | null {
  const game = gameInfo(request);
  const counts = game.leaderboard?.countsLosses ? score > 0 : won && !timeOut && score > 0;
  if (!counts || late || !publicLeaderboardFor(game)) return null;
  return game.date || (SERVER_SEED.test(game.seed) && !game.seedFromLink) ? "possible" : "deviceOnly";
}

/** A replay as it is posted. Strangers can read it, so a friend's name and result have no place in it. */
export function forThePublic(replay: Replay): Replay {
  const { toBeat: _, ...request } = replay.setup.request;
  return { ...replay, setup: { ...replay.setup, request } };
}

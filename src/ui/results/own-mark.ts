// The game that has just ended, as a friend would have to beat it.

import type { Result } from "../../model/records.ts";
import type { ToBeat } from "../../model/to-beat.ts";
import { asToBeat } from "../../progress/against-friend.ts";
import type { GameState } from "../state.ts";

export function ownMark(result: Result, { hud, setup, info }: GameState, name: string): ToBeat {
  const playedForScore = setup.rules.winsAtTimeOut || info.leaderboard?.rankings[0] === "score";
  return asToBeat(result, name, hud.status.outcome === "won" && !playedForScore);
}

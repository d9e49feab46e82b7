// The clocks that the campaign's levels had in the first release, so that its replays still verify.
import type { GameRequest, Rules } from "../model/game.ts";
import { gameInfo } from "../modes/game-info.ts";

/** In seconds, from level 1 on. */
const SECONDS: readonly number[] = [
  60, 65, 90, 125, 150, 165, 100, 145, 55, 115, 95, 100, 65, 90, 130, 110, 105, 120, 65, 75, 120, 85, 160, 185, 135,
  155, 90, 175, 180, 175, 30, 55, 75,
];

/** Empty for a game that is no released level, since its clock has not changed. */
export function releasedClock(request: GameRequest): Partial<Rules> {
  const { level, pace } = gameInfo(request);
  const seconds = level && pace === "standard" ? SECONDS.at(level.number - 1) : undefined;
  return seconds ? { timeLimitMs: seconds * 1000 } : {};
}

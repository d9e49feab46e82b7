// Which endings get fireworks and a fanfare.

import { outcomeOf } from "../../match/standings.ts";
import { peopleSeats } from "../../model/players.ts";
import { gameInfo } from "../../modes/game-info.ts";
import type { Session } from "../session/session.ts";

/** A game is celebrated when a person at this screen has won it. */
export function isCelebrated({ outcome, setup, boards }: Session): boolean {
  if (!outcome) return false;
  return peopleSeats(gameInfo(setup.request).players).some((seat) => outcomeOf(boards, seat) === "won");
}

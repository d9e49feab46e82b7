// What the two sides of a game are called.
import { DUELS } from "../../content/campaign/duels.ts";
import type { GameRequest } from "../../model/game.ts";
import type { SideUi } from "../side-context.ts";

export function sideNames({ state, t }: SideUi, request: GameRequest): [own: string, rival: string] {
  const { you, player, computer, ghost } = t.versus;
  const own = state.game?.playback ? player(1) : you;
  if (request.mode !== "versus") return [own, ghost];
  if (request.opponent === "human") return [player(1), player(2)];
  return [own, request.duel ? DUELS[request.duel - 1].rival[state.language] : computer];
}

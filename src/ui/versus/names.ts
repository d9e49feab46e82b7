// What the two sides of a game are called.
import type { GameRequest } from "../../model/game.ts";
import type { Ui } from "../context.ts";

export function sideNames({ state, t }: Ui, request: GameRequest): [own: string, rival: string] {
  const player = (number: number): string => t("versus.player", { number });
  const own = state.game?.playback ? player(1) : t("versus.you");
  if (request.mode !== "versus") return [own, t("versus.ghost")];
  if (request.opponent === "human") return [player(1), player(2)];
  return [own, request.duel ? t(`campaign.rivals.${request.duel}`) : t("versus.computer")];
}

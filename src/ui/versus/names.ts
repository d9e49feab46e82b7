// What the players of a match are called.

import { peopleSeats } from "../../model/players.ts";
import type { GameState } from "../state.ts";
import type { Translate } from "../translate.ts";

export function playerName(t: Translate, { info, playback }: GameState, seat: number): string {
  const { players, duel } = info;
  switch (players[seat].kind) {
    case "recording":
      return t("versus.ghost");
    case "computer":
      return duel ? t(`campaign.rivals.${duel.number}`) : t("versus.computer");
    case "person":
      return playback || peopleSeats(players).length > 1 ? t("versus.player", { number: seat + 1 }) : t("versus.you");
  }
}

// What the players of a match are called.

import { isGroup, type Player, peopleSeats } from "../../model/players.ts";
import type { Rank } from "../../model/ranks.ts";
import type { PlayerName } from "../../model/room.ts";
import { nameText } from "../../words/player-name.ts";
import type { Translate } from "../../words/translate.ts";
import type { GameState } from "../state.ts";

export function rankTitle(t: Translate, rank: Rank): string {
  return `${t("versus.rank", { rank })} · ${t(`versus.ranks.${rank}`)}`;
}

/** Only the players of an online room have names of their own. */
export function ownName(player: Player): PlayerName | undefined {
  return "name" in player ? player.name : undefined;
}

export function playerName(t: Translate, { info, playback }: GameState, seat: number): string {
  const { players, duel } = info;
  const name = ownName(players[seat]);
  if (name !== undefined) return nameText(t, name);
  switch (players[seat].kind) {
    case "recording":
      return t("versus.ghost");
    case "computer":
      if (isGroup(players)) return t(`versus.computerNames.${seat}`);
      return duel ? t(`campaign.rivals.${duel.number}`) : t("versus.computer");
    case "person":
    case "remote":
      return playback || peopleSeats(players).length > 1 ? t("versus.player", { number: seat + 1 }) : t("versus.you");
  }
}

/** The name for a screen reader, which can't see the mark that a computer player of a group wears. */
export function spokenName(t: Translate, game: GameState, seat: number): string {
  const name = playerName(t, game, seat);
  return game.info.players[seat].kind === "computer" ? t("versus.markedComputer", { name }) : name;
}

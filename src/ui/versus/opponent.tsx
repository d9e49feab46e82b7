// The computer as it shows itself in a match of two.

import type { JSX } from "preact";
import { computerRank } from "../../model/players.ts";
import { useUi } from "../context.ts";
import { rivalMood } from "../rivals/mood.ts";
import { RivalFace } from "../rivals/rival-face.tsx";
import type { GameState } from "../state.ts";
import { RankEmblem } from "./portrait.tsx";

/** The face of a duel's rival, or the emblem of a rank. */
export function OpponentPicture({ game }: { game: GameState }): JSX.Element | null {
  const { duel, opponent } = game.info;
  if (duel) return <RivalFace duel={duel.number} mood={rivalMood(game)} reacts />;
  const rank = computerRank(opponent);
  return rank && <RankEmblem rank={rank} />;
}

/** What a duel's rival says while the countdown runs. */
export function Greeting({ game: { info, hud, covered } }: { game: GameState }): JSX.Element | null {
  const { t } = useUi();
  if (!info.duel || covered || hud.combat.countdownMs === 0) return null;
  return <p class="speech greeting">{t(`campaign.rivalLines.${info.duel.number}.greeting`)}</p>;
}

// The pictures that tell the players apart, and the mark of a computer player.

import type { JSX } from "preact";
import type { Rank } from "../../model/ranks.ts";
import { useUi } from "../context.ts";
import { Icon, PathIcon } from "../parts/icon.tsx";
import type { GameState } from "../state.ts";
import { playerName } from "./names.ts";

/** The files of assets/portraits for the seats from 1 on, in the order of the locales' `versus.computerNames`. */
const COMPUTER_PORTRAITS = ["otter", "swan", "frog", "crab", "owl"];
const PERSON_ICON = "M8 8a4 4 0 1 0 8 0 4 4 0 1 0-8 0M4.5 20c0-7 15-7 15 0";

type Props = { game: GameState; seat: number };

export function ComputerPortrait({ seat }: Pick<Props, "seat">): JSX.Element {
  const { href } = new URL(`../../../assets/portraits/${COMPUTER_PORTRAITS[seat - 1]}.svg`, import.meta.url);
  return <img src={href} alt="" draggable={false} />;
}

export function RankEmblem({ rank }: { rank: Rank }): JSX.Element {
  return <img src={new URL(`../../../assets/ranks/${rank}.svg`, import.meta.url).href} alt="" draggable={false} />;
}

export function Portrait({ game, seat }: Props): JSX.Element {
  return (
    <span class="portrait" data-seat={seat}>
      {game.info.players[seat].kind === "computer" ? <ComputerPortrait seat={seat} /> : <PathIcon path={PERSON_ICON} />}
    </span>
  );
}

export function MarkedName({ game, seat }: Props): JSX.Element {
  const { t } = useUi();
  return (
    <span class="marked-name" data-seat={seat}>
      <b>{playerName(t, game, seat)}</b>
      {game.info.players[seat].kind === "computer" && (
        <span role="img" aria-label={t("versus.computer")} title={t("versus.computer")}>
          <Icon name="computer" />
        </span>
      )}
    </span>
  );
}

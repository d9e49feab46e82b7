// The pictures that tell the players apart, and the mark of a computer player.

import type { JSX } from "preact";
import { COMPUTER_PORTRAITS, NAME_PORTRAITS } from "../../content/portraits.ts";
import type { Rank } from "../../model/ranks.ts";
import { useUi } from "../context.ts";
import { Icon, PathIcon } from "../parts/icon.tsx";
import type { GameState } from "../state.ts";
import { animalsOf } from "./animals.ts";
import { ownName, playerName } from "./names.ts";

const PERSON_ICON = "M8 8a4 4 0 1 0 8 0 4 4 0 1 0-8 0M4.5 20c0-7 15-7 15 0";

type Props = { game: GameState; seat: number };

function Picture({ id }: { id: string }): JSX.Element {
  return <img src={new URL(`../../../assets/portraits/${id}.svg`, import.meta.url).href} alt="" draggable={false} />;
}

export function ComputerPortrait({ seat }: Pick<Props, "seat">): JSX.Element {
  return <Picture id={COMPUTER_PORTRAITS[seat - 1]} />;
}

/** `seat` gives the ring its colour. */
export function AnimalPortrait({ animal, seat }: { animal: number; seat: number }): JSX.Element {
  return (
    <span class="portrait animal" data-seat={seat}>
      <Picture id={NAME_PORTRAITS[animal]} />
    </span>
  );
}

export function RankEmblem({ rank }: { rank: Rank }): JSX.Element {
  return <img src={new URL(`../../../assets/ranks/${rank}.svg`, import.meta.url).href} alt="" draggable={false} />;
}

export function Portrait({ game, seat }: Props): JSX.Element {
  const names = game.info.players.flatMap((player) => ownName(player) ?? []);
  if (names.length > 0) return <AnimalPortrait animal={animalsOf(names)[seat]} seat={seat} />;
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
      <b>
        <bdi>{playerName(t, game, seat)}</bdi>
      </b>
      {game.info.players[seat].kind === "computer" && (
        <span role="img" aria-label={t("versus.computer")} title={t("versus.computer")}>
          <Icon name="computer" />
        </span>
      )}
    </span>
  );
}

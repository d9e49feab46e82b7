// The status of a player whose board is large: name, place, pairs left, score, combo and next attack.

import type { JSX } from "preact";
import { placeOfSeat, roundsWon } from "../../model/placings.ts";
import { isGroup } from "../../model/players.ts";
import { markedScore } from "../../words/figures.ts";
import { useUi } from "../context.ts";
import { Combo, hudValue } from "../game/hud.tsx";
import type { BoardState, GameState } from "../state.ts";
import { NextTarget } from "./aim.tsx";
import { VersusIcon } from "./icons.tsx";
import { ownName, playerName } from "./names.ts";
import { OpponentPicture } from "./opponent.tsx";
import { MarkedName, Portrait } from "./portrait.tsx";
import { useRoomParts } from "./room-parts.ts";
import { finishedRounds } from "./rounds.ts";

type Props = { board: BoardState; game: GameState };

/** One pip for each round that wins a best of three. */
export function Wins({ board, game }: Props): JSX.Element | null {
  const { t } = useUi();
  if (!game.info.series) return null;
  const wins = roundsWon(finishedRounds(game), board.seat);
  return (
    <span class="wins" role="img" aria-label={t("versus.wins", { count: wins })}>
      {[1, 2].map((round) => (
        <i key={round} data-won={round <= wins} />
      ))}
    </span>
  );
}

function Weapon({ board: { hud } }: Pick<Props, "board">): JSX.Element | null {
  const { t } = useUi();
  if (!hud.weapon) return null;
  const { attack, hits } = hud.weapon;
  const label = t("versus.weapon", { attack: t(`versus.attacks.${attack}`), hits });
  return (
    <span class="reward weapon" role="img" aria-label={label} title={label} style={{ "--left": hits }}>
      <VersusIcon name={attack} />
    </span>
  );
}

export function Side({ board, game }: Props): JSX.Element {
  const { t } = useUi();
  const { seat, hud } = board;
  const name = playerName(t, game, seat);
  const named = ownName(game.info.players[seat]) !== undefined;
  const room = useRoomParts();
  const group = isGroup(game.boards);
  const place = placeOfSeat(game.standings, seat);
  const ordinal = t("versus.ordinal", { place });
  return (
    <section class="side" data-seat={seat} aria-label={name}>
      {group && (
        <div class="own-place" data-medal={place}>
          <b>{ordinal}</b> <small>{t("versus.outOf", { count: game.boards.length })}</small>
        </div>
      )}
      {named ? !group && <Portrait game={game} seat={seat} /> : seat > 0 && <OpponentPicture game={game} />}
      <div class={named ? "who named" : "who"}>
        <b>
          {named ? <MarkedName game={game} seat={seat} /> : name}
          {!group && <span class="tag">{ordinal}</span>}
          <Wins board={board} game={game} />
        </b>
        <span data-player data-place={place} {...hudValue(seat, "pairs", hud.pairsLeft)}>
          {t("hud.pairsLeft", { count: hud.pairsLeft })}
        </span>
      </div>
      <div class="score" {...hudValue(seat, "score", hud.tally.score)}>
        <span>{t("hud.score")}</span>
        <b>{markedScore(hud.tally)}</b>
      </div>
      <Combo seat={seat} combo={hud.combo} />
      <Weapon board={board} />
      {group && hud.weapon && <NextTarget game={game} />}
      {room && <room.Seat board={board} />}
    </section>
  );
}

// The small view of another player in a group. The canvas draws the board behind it, and a press aims at it or, online, watches it.

import type { JSX } from "preact";
import { attackOn, isShielded } from "../../model/combat.ts";
import { placeOfSeat } from "../../model/placings.ts";
import { useUi } from "../context.ts";
import { PathIcon } from "../parts/icon.tsx";
import { liveRound } from "../room-state.ts";
import type { BoardState, GameState } from "../state.ts";
import { Crosshair } from "./aim.tsx";
import { VersusIcon } from "./icons.tsx";
import { spokenName } from "./names.ts";
import { MarkedName, Portrait } from "./portrait.tsx";
import { useRoomParts } from "./room-parts.ts";
import { Wins } from "./side.tsx";
import { nextTargets } from "./targets.ts";

const SHIELD_ICON = "M12 3l8 3c0 7-2 12-8 15-6-3-8-8-8-15z";

/** The attack that threatens or holds the board, or else that no attack can reach it yet. */
function Condition({ board: { hud, covered } }: { board: BoardState }): JSX.Element | null {
  const { t } = useUi();
  const attack = attackOn(hud.combat);
  if (covered || hud.status.outcome !== "playing" || !isShielded(hud.combat)) return null;
  return (
    <span class="condition" data-attack={attack}>
      {attack ? <VersusIcon name={attack} /> : <PathIcon path={SHIELD_ICON} />}
      <span>{attack ? t(`versus.attacks.${attack}`) : t("versus.shielded")}</span>
    </span>
  );
}

export function RivalView({ board, game }: { board: BoardState; game: GameState }): JSX.Element {
  const { state, actions, t } = useUi();
  const { seat, hud } = board;
  const behindDialog = state.pages.length > 0;
  const room = useRoomParts();
  const watching = liveRound(state)?.watching;
  const hasAttacks = game.setup.rules.attacks.length > 0 && !watching;
  const aimed = game.hud.combat.aim === seat;
  const targets = hasAttacks && !game.outcome ? nextTargets(game) : [];
  const place = placeOfSeat(game.standings, seat);
  const pairs = t("hud.pairsLeft", { count: hud.pairsLeft });
  const ordinal = t("versus.ordinal", { place });
  return (
    <button
      type="button"
      class="rival"
      data-seat={seat}
      data-player
      data-value={hud.pairsLeft}
      data-place={place}
      data-target={targets.includes(seat) ? (targets.length > 1 ? "possible" : "certain") : undefined}
      aria-label={t("versus.rivalLabel", { name: spokenName(t, game, seat), ordinal, pairs })}
      aria-pressed={hasAttacks ? aimed : undefined}
      aria-hidden={behindDialog || undefined}
      tabIndex={behindDialog ? -1 : 0}
      inert={behindDialog}
      disabled={!(hasAttacks || watching) || game.playback !== null}
      // A click leaves the focus on the board.
      onMouseDown={(event) => event.preventDefault()}
      onClick={() => (watching ? actions.watchSeat(seat) : actions.play({ type: "aim", target: aimed ? null : seat }))}
    >
      <span class="nameplate" style={{ "--cleared": Math.max(0, 1 - hud.pairsLeft / hud.status.stagePairs) }}>
        <Portrait game={game} seat={seat} />
        <MarkedName game={game} seat={seat} />
        <Wins board={board} game={game} />
        <span class="pairs-left">{t("versus.pairsInBrief", { count: hud.pairsLeft })}</span>
        <b class="medal" data-medal={place}>
          {ordinal}
        </b>
      </span>
      <span class="board-area">
        <Crosshair />
        <Condition board={board} />
      </span>
      {room && <room.Seat board={board} />}
    </button>
  );
}

// The screen for three to six players: the player's own board is large, and the others are small views round it.

import type { JSX } from "preact";
import type { MatchEvent } from "../../model/events.ts";
import type { Translate } from "../../words/translate.ts";
import { useUi } from "../context.ts";
import { BoardArea } from "../game/grid.tsx";
import { Notice, type Rewording } from "../game/notice.tsx";
import { ItemTools } from "../game/tools.tsx";
import type { GameState } from "../state.ts";
import { AimTip } from "./aim.tsx";
import { attackNotice } from "./attack-notices.ts";
import { AttackFrame, Threat } from "./attacks.tsx";
import { GroupMissiles } from "./group-missiles.tsx";
import { MatchClock, MatchFrame, MatchStrips, MatchTools, usePlayable } from "./match-frame.tsx";
import { playerName } from "./names.ts";
import { RivalView } from "./rival-view.tsx";
import { Side } from "./side.tsx";

/** In a group, a notice about an attack has to say which of the others it concerns. */
function namingPlayers(t: Translate, game: GameState, event: MatchEvent): Rewording {
  const nameOf = (seat: number): string => playerName(t, game, seat);
  if (event.type === "attackDeflected") return { visible: t("versus.deflectedBy", { name: nameOf(event.seat) }) };
  if (event.type === "aimChanged") {
    // The aim in a replay may name a seat that the match does not have.
    const target = game.boards.find(({ seat }) => seat > 0 && seat === event.target);
    return { visible: target ? t("versus.aimedAt", { name: nameOf(target.seat) }) : t("versus.aimedAtLeader") };
  }
  if (event.type !== "attackAnnounced" || event.from === null) return attackNotice(t, event);
  const attack = t("versus.attackFrom", { attack: t(`versus.attacks.${event.attack}`), name: nameOf(event.from) });
  return { spoken: t("versus.incoming", { attack }) };
}

export function GroupScreen({ game }: { game: GameState }): JSX.Element {
  const { t } = useUi();
  const [own, ...rivals] = game.boards;
  const playable = usePlayable(game);
  const half = Math.ceil(rivals.length / 2);
  return (
    <MatchFrame game={game} layout="group">
      <div class="seat" data-seat={0}>
        <Side board={own} game={game} />
        <BoardArea board={own} />
        <Notice board={own} reword={(event) => namingPlayers(t, game, event)} />
        <Threat board={own} game={game} forPerson={playable} />
      </div>
      <div class="rivals">
        {[rivals.slice(0, half), rivals.slice(half)].map((column, index) => (
          <div key={index} class={column.length === 1 ? "lone" : undefined}>
            {column.map((board) => (
              <RivalView key={board.seat} board={board} game={game} />
            ))}
          </div>
        ))}
      </div>
      {game.boards.map((board) => (
        <AttackFrame key={board.seat} board={board} />
      ))}
      <GroupMissiles game={game} />
      <MatchStrips game={game}>{playable && game.setup.rules.attacks.length > 0 && <AimTip game={game} />}</MatchStrips>
      <div class="dashboard">
        <MatchClock game={game} />
        <div class="tools">
          {playable && <ItemTools board={own} game={game} />}
          <MatchTools game={game} />
        </div>
      </div>
    </MatchFrame>
  );
}

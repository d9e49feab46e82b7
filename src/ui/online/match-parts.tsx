// What a room adds to the screen of a match.

import type { JSX } from "preact";
import { nameText } from "../../words/player-name.ts";
import type { Translate } from "../../words/translate.ts";
import { useUi } from "../context.ts";
import { Time } from "../game/hud.tsx";
import { Tool } from "../game/tools.tsx";
import { Icon } from "../parts/icon.tsx";
import type { RoomState } from "../room-state.ts";
import type { BoardState, GameState } from "../state.ts";
import { playerName, spokenName } from "../versus/names.ts";
import { Announcer } from "./announcer.tsx";
import { ConnectionSign, LostConnection } from "./connection.tsx";
import { SPEECH_ICON } from "./icons.tsx";
import { heardRemarks, memberAtSeat, memberWithId, ownMember } from "./members.ts";
import { Bubble } from "./phrases.tsx";

type Props = { game: GameState };

const hasCleared = ({ hud }: BoardState): boolean => hud.pairsLeft === 0;

/** Once somebody has cleared their board, the clock shows the last seconds, if they end before the board's own time. */
function Clock({ game: { hud } }: Props): JSX.Element {
  const closesIn = useUi().state.room?.round?.closesIn ?? null;
  if (closesIn === null) return <Time hud={hud} />;
  const leftMs = Math.min(closesIn * 1000, hud.clock.leftMs ?? Infinity);
  return <Time hud={{ ...hud, clock: { ...hud.clock, leftMs }, timeIsLow: true }} />;
}

function Tools(): JSX.Element {
  const { state, actions, t } = useUi();
  return (
    <>
      <Tool icon={SPEECH_ICON} name={t("room.menu")} onClick={() => actions.open({ name: "paused" })} />
      {state.room && <ConnectionSign room={state.room} />}
    </>
  );
}

function conditionOf(room: RoomState, board: BoardState): "cleared" | "left" | "out" | "away" | null {
  const member = memberAtSeat(room, board.seat);
  if (hasCleared(board)) return "cleared";
  if (!member) return "left";
  if (board.hud.status.outcome !== "playing") return "out";
  return member.connected ? null : "away";
}

/** It goes with a player's name: whether they still play, and what they have just said. */
function Seat({ board }: { board: BoardState }): JSX.Element | null {
  const { state, t } = useUi();
  const { room, game } = state;
  if (!room || game?.outcome) return null;
  const condition = conditionOf(room, board);
  return (
    <>
      {condition && (
        <span class="member-state" data-state={condition}>
          {t(`room.states.${condition}`)}
        </span>
      )}
      <Bubble member={room.round?.members[board.seat]} />
    </>
  );
}

function watcherLine(t: Translate, room: RoomState): string {
  if (room.round?.members.includes(room.me)) return t("room.ownBoardDone");
  return ownMember(room)?.seated ? t("room.playsNext") : t("room.waitsForSeat");
}

function Strip({ game }: Props): JSX.Element | null {
  const { state, t } = useUi();
  const { room } = state;
  if (!room?.round?.watching) return null;
  return (
    <div class="strip watching" role="status">
      <Icon name="eye" />
      <p>
        {room.round.members[0] !== room.me && <b>{t("room.watching", { name: playerName(t, game, 0) })} </b>}
        {watcherLine(t, room)}
      </p>
    </div>
  );
}

/** The news over the large board: that the round is about to close, or else what somebody without a board has said. */
function Headline({ room, game }: Props & { room: RoomState }): JSX.Element {
  const { state, t } = useUi();
  const first = game.standings.find(({ seat }) => hasCleared(game.boards[seat]));
  const remark = heardRemarks(state).findLast(({ member }) => !room.round?.members.includes(member));
  const speaker = memberWithId(room, remark?.member);
  return (
    <div class="headline">
      <div aria-live="polite">
        {first && !game.outcome && (
          <p class="closing">{t("room.closing", { name: playerName(t, game, first.seat) })}</p>
        )}
      </div>
      {!first && remark && speaker && (
        <p aria-hidden="true">
          {t("room.said", { name: nameText(t, speaker.name), phrase: t(`room.phrases.${remark.phrase}`) })}
        </p>
      )}
    </div>
  );
}

function Overlay({ game }: Props): JSX.Element | null {
  const { state, actions, t } = useUi();
  const { room, pages } = state;
  if (!room || pages.length > 0) return null;
  return (
    <>
      <Headline room={room} game={game} />
      {room.round?.watching && game.boards.length === 2 && (
        <button
          type="button"
          class="watch-other"
          aria-label={t("room.watch", { name: spokenName(t, game, 1) })}
          onClick={() => actions.watchSeat(1)}
        />
      )}
      <LostConnection room={room} banner />
      <Announcer room={room} />
    </>
  );
}

export const MATCH_PARTS = { Clock, Tools, Seat, Strip, Overlay };

// The Ready button, and the line that says what the room is waiting for.

import type { JSX } from "preact";
import type { Translate } from "../../words/translate.ts";
import { useUi } from "../context.ts";
import { Button } from "../parts/button.tsx";
import type { RoomState } from "../room-state.ts";
import { TICK_ICON } from "./icons.tsx";
import { isHost, ownMember } from "./members.ts";

function waitingFor(t: Translate, room: RoomState): string {
  const { phase, quick, startsIn: seconds, members, offersComputers } = room.view;
  const seated = members.filter((member) => member.seated);
  if (room.sign === "reconnecting") return t("room.signs.reconnecting");
  if (seconds !== null) {
    return phase === "between" ? t("room.nextRoundIn", { seconds }) : t("room.startsIn", { seconds });
  }
  if (phase !== "lobby") return t("room.inProgress");
  if (!ownMember(room)?.seated) return t("room.waitsForSeat");
  if (seated.length < 2 && isHost(room)) return t("room.needsRival");
  if (seated.length < 2 && quick) return offersComputers ? t("room.offer") : t("room.searching");
  return t("room.readyCount", { ready: seated.filter(({ ready }) => ready).length, players: seated.length });
}

export function RoomStatus({ room }: { room: RoomState }): JSX.Element {
  const { t } = useUi();
  // A screen reader does not read a timer out, as it would a status at every second.
  return (
    <p class="room-status" role={room.view.startsIn === null ? "status" : "timer"}>
      {waitingFor(t, room)}
    </p>
  );
}

/** `note` is a second line, for as long as the player is not ready. */
export function ReadyButton({ room, note }: { room: RoomState; note?: string }): JSX.Element {
  const { actions, t } = useUi();
  const ready = ownMember(room)?.ready ?? false;
  const line = ready ? t("room.readyUndo") : note;
  return (
    <Button
      look="primary"
      icon={ready ? TICK_ICON : undefined}
      pressed={ready}
      preselected
      onClick={() => actions.tellRoom({ type: "ready", on: !ready })}
    >
      {t("room.ready")} {line && <small>{line}</small>}
    </Button>
  );
}

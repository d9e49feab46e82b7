// How the connection to the server stands.

import type { JSX } from "preact";
import { useUi } from "../context.ts";
import { Button } from "../parts/button.tsx";
import type { RoomState } from "../room-state.ts";

/** The last round trip says nothing about a connection that is down, so it is then left out. */
export function ConnectionSign({ room: { sign, pingMs } }: { room: RoomState }): JSX.Element {
  const { t } = useUi();
  const words = t(`room.signs.${sign}`);
  const ping = (sign === "good" || sign === "slow") && pingMs !== null && t("room.ping", { ms: pingMs });
  return (
    <div class="connection" data-connection={sign} title={words}>
      <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
        <path d="M5 20v-4" />
        <path d="M12 20V10" />
        <path d="M19 20V4" />
      </svg>
      <small aria-hidden="true">{ping || "…"}</small>
      <span class="visually-hidden" aria-live="polite">
        {words}
      </span>
    </div>
  );
}

export function LostConnection({ room, banner }: { room: RoomState; banner?: boolean }): JSX.Element | null {
  const { actions, t } = useUi();
  if (room.sign !== "lost") return null;
  if (!banner) return <p role="alert">{t("room.lost")}</p>;
  return (
    <div class="banner lost-connection">
      <p role="alert">{t("room.lost")}</p>
      <Button onClick={actions.mainMenu}>{t("room.leave")}</Button>
    </div>
  );
}

// The calm moment between two boards of a Marathon. The new board's clock waits for the first press, which goes through
// this card and ends it.

import type { JSX } from "preact";
import { useUi } from "../context.ts";
import { Icon } from "../parts/icon.tsx";
import { ShiftIcon } from "../parts/shift-icon.tsx";
import type { GameState } from "../state.ts";
import "./breather.css";

/** A screen reader hears the same from the notice. */
export function Breather({ game }: { game: GameState }): JSX.Element | null {
  const { t } = useUi();
  const { notice, hud, setup, camera, covered } = game;
  const began = notice?.events.find((event) => event.type === "stageBegan");
  if (began?.bonus === undefined || began.stage !== hud.status.stage || hud.clock.started || covered) return null;
  const boards = Array.from({ length: setup.rules.stages.length + 1 }, (_, index) => index + 1);
  return (
    <div class="breather fades-out" aria-hidden="true">
      <ol>
        {boards.map((board) => (
          <li key={board} class={board < began.stage ? "lit" : board === began.stage ? "lit newest" : ""} />
        ))}
      </ol>
      <h2>{t("breather.cleared", { board: began.stage })}</h2>
      <p class="gains">
        <span>
          <b>+{began.bonus}</b> {t("breather.bonus")}
        </span>
        <span>
          <b class="lives">
            <Icon name="heart" />
            +1
          </b>{" "}
          {t("breather.life")}
        </span>
      </p>
      <p class="next">
        <ShiftIcon shift={hud.shift} turned={camera?.turned} />
        <b>{t("breather.next", { shift: t(`shifts.${hud.shift}`) })}</b>
      </p>
      <small>{t("breather.clockWaits")}</small>
    </div>
  );
}

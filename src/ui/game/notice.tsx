// Says what just happened: on screen where the picture needs words, and always to a screen reader.
import type { JSX } from "preact";
import type { GameEvent } from "../../model/events.ts";
import { type Ui, useUi } from "../context.ts";
import type { GameState } from "../state.ts";
import { describeTile } from "./grid.tsx";

function shownWords({ state, t }: Ui, event: GameEvent): string | null {
  switch (event.type) {
    case "pairRefused":
      if (event.reason === "differentFaces") return null;
      return event.reason === "shutIn" ? t.notices.shutIn : t.notices.tooManyTurns(event.turns);
    case "pressBlocked":
      return t.notices.blocked;
    case "reshuffled":
      return event.forced ? t.notices.forcedShuffle : t.notices.shuffled;
    case "itemRefused":
      return t.notices[event.reason][event.item];
    case "faceSpotted":
      return t.notices.spotted(event.count, state.faces.at(event.face)?.name[state.language] ?? "");
    default:
      return null;
  }
}

function spokenWords(ui: Ui, game: GameState, event: GameEvent): string | null {
  const { notices } = ui.t;
  if (event.type === "comboHit") return notices.hit(event.count, event.points);
  if (event.type === "timeRanLow") return notices.lowTime(event.secondsLeft);
  if (event.type !== "hintShown") return null;
  return notices.hint(describeTile(ui, game, event.from), describeTile(ui, game, event.to));
}

export function Notice({ game }: { game: GameState }): JSX.Element {
  const ui = useUi();
  const { notice, hud, covered } = game;
  const { freeLink, awaiting } = hud.status;
  const lasting = freeLink ? ui.t.notices.freeLink : awaiting !== "nothing" ? ui.t.hud.thinking : null;
  const passing = notice && shownWords(ui, notice.event);
  const spoken = notice && spokenWords(ui, game, notice.event);
  return (
    <div class="notice" role="status">
      {!covered &&
        (lasting ? (
          <p>{lasting}</p>
        ) : (
          passing && (
            <p key={notice.serial} class="passing">
              {passing}
            </p>
          )
        ))}
      {!covered && spoken && <span class="unseen">{spoken}</span>}
    </div>
  );
}

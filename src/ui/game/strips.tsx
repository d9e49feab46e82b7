// The strips under the board. They take room of their own, so they never cover a tile.
import type { JSX } from "preact";
import type { Outlook } from "../../model/view.ts";
import { useUi } from "../context.ts";
import { focusBoard } from "../focus.ts";
import { Button } from "../parts/button.tsx";
import { LinkPictures } from "../parts/link-pictures.tsx";
import type { GameState, PlaybackState } from "../state.ts";
import { useLaterParts } from "./use-later-parts.ts";

export function GuideStrip(): JSX.Element {
  const { state, actions, t } = useUi();
  const behindDialog = state.pages.length > 0;
  return (
    <aside class="strip guide" inert={behindDialog} aria-hidden={behindDialog || undefined}>
      <p>{t("guide.rule")}</p>
      <LinkPictures />
      <Button icon="close" label={t("guide.dismiss")} onClick={actions.dismissGuide} />
    </aside>
  );
}

function RewindButton({ undos }: { undos: number }): JSX.Element {
  const { actions, t } = useUi();
  function rewind(): void {
    for (let undone = 0; undone < undos; undone++) actions.play({ type: "undo" });
  }
  return (
    <Button icon="undo" onClick={rewind}>
      {t("outlook.rewind", { moves: undos })}
    </Button>
  );
}

/** To say at once that a move was wrong would give the riddle away, so this waits for the dead end or for a hint. */
export function RiddleStrip({
  game: { hud, view, history },
  number,
}: {
  game: GameState;
  number: number;
}): JSX.Element {
  const { t } = useUi();
  const tells = hud.stuck || view.paths.some(({ kind }) => kind === "hint");
  const undos = (tells && history?.outlook?.undos) || 0;
  return (
    <div class="strip outlook">
      <p class={undos > 0 ? "verdict" : "riddle-tip"} data-verdict={undos > 0 ? "stuck" : undefined} aria-live="polite">
        {undos > 0 ? t("riddles.deadEnd") : t("riddles.tip", { number })}
      </p>
      {undos > 0 && <RewindButton undos={undos} />}
    </div>
  );
}

export function OutlookStrip({ outlook }: { outlook: Outlook | null }): JSX.Element {
  const { state, actions, t } = useUi();
  const shown = state.settings.showClockAndOutlook;
  const kind = outlook?.kind ?? "checking";
  const undos = outlook?.undos ?? 0;
  function toggle(): void {
    actions.changeSettings({ showClockAndOutlook: !shown });
    focusBoard();
  }
  return (
    <div class={shown ? "strip outlook" : "strip outlook folded"}>
      {shown && (
        <p class="verdict" data-verdict={kind} aria-live={kind === "stuck" ? "polite" : "off"}>
          {t(`outlook.${kind}`)}
        </p>
      )}
      {shown && undos > 0 && <RewindButton undos={undos} />}
      <Button
        icon={shown ? "eye" : "blindfold"}
        label={shown ? t("outlook.hide") : t("outlook.show")}
        onClick={toggle}
      />
    </div>
  );
}

export function TransportStrip({ playback }: { playback: PlaybackState }): JSX.Element {
  const later = useLaterParts(true);
  return <div class="strip transport">{later && <later.ReplayControls playback={playback} />}</div>;
}

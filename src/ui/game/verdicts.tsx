// What the games with undo say about whether the board can still be cleared.
import type { JSX } from "preact";
import type { Outlook } from "../../model/view.ts";
import { useUi } from "../context.ts";
import { focusBoard } from "../focus.ts";
import { Button } from "../parts/button.tsx";
import { CLOSED_EYE, PathIcon } from "../parts/icon.tsx";
import type { GameState } from "../state.ts";

/** `penaltyMs` is what each undo costs. */
function RewindButton({ undos, penaltyMs = 0 }: { undos: number; penaltyMs?: number }): JSX.Element {
  const { actions, t } = useUi();
  function rewind(): void {
    for (let undone = 0; undone < undos; undone++) actions.play({ type: "undo" });
    focusBoard();
  }
  return (
    <Button icon="undo" onClick={rewind}>
      {t("outlook.rewind", { moves: undos })}
      {penaltyMs > 0 && <small> {t("hud.cost", { seconds: (undos * penaltyMs) / 1000 })}</small>}
    </Button>
  );
}

/** To say at once that a move was wrong would give the game away, so this waits for the dead end or for a hint. */
export function DeadEndVerdict({ game: { hud, view, history, info, setup } }: { game: GameState }): JSX.Element {
  const { t } = useUi();
  const penaltyMs = setup.rules.itemPenaltyMs;
  const tells = hud.stuck || view.paths.some(({ kind }) => kind === "hint");
  const undos = (tells && history?.outlook?.undos) || 0;
  const tip = info.riddle
    ? t("riddles.tip", { number: info.riddle })
    : t("outlook.noReshuffle", { seconds: penaltyMs / 1000 });
  return (
    <>
      <p class={undos > 0 ? "verdict" : "riddle-tip"} data-verdict={undos > 0 ? "stuck" : undefined} aria-live="polite">
        {undos > 0 ? t("riddles.deadEnd") : tip}
      </p>
      {undos > 0 && <RewindButton undos={undos} penaltyMs={penaltyMs} />}
    </>
  );
}

export function OutlookVerdict({ outlook }: { outlook: Outlook | null }): JSX.Element {
  const { state, actions, t } = useUi();
  const shown = state.settings.showClockAndOutlook;
  const kind = outlook?.kind ?? "checking";
  const undos = outlook?.undos ?? 0;
  function toggle(): void {
    actions.changeSettings({ showClockAndOutlook: !shown });
    focusBoard();
  }
  return (
    <>
      {shown && (
        <p class="verdict" data-verdict={kind} aria-live={kind === "stuck" ? "polite" : "off"}>
          {t(`outlook.${kind}`)}
        </p>
      )}
      {shown && undos > 0 && <RewindButton undos={undos} />}
      <Button
        icon={shown ? "eye" : <PathIcon path={CLOSED_EYE} />}
        label={shown ? t("outlook.hide") : t("outlook.show")}
        onClick={toggle}
      />
    </>
  );
}

// What Zen and the riddles say about whether the board can still be cleared.
import type { JSX } from "preact";
import type { Outlook } from "../../model/view.ts";
import { useUi } from "../context.ts";
import { focusBoard } from "../focus.ts";
import { Button } from "../parts/button.tsx";
import { CLOSED_EYE, PathIcon } from "../parts/icon.tsx";
import type { GameState } from "../state.ts";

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
export function RiddleVerdict({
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
    <>
      <p class={undos > 0 ? "verdict" : "riddle-tip"} data-verdict={undos > 0 ? "stuck" : undefined} aria-live="polite">
        {undos > 0 ? t("riddles.deadEnd") : t("riddles.tip", { number })}
      </p>
      {undos > 0 && <RewindButton undos={undos} />}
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

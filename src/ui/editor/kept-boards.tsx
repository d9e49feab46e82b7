// Keeping the board under a name, and the boards that the player has kept.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { BoardPlan } from "../../model/game.ts";
import type { KeptBoard } from "../../model/records.ts";
import { useUi } from "../context.ts";
import { Button } from "../parts/button.tsx";
import { NameForm } from "../parts/name-form.tsx";
import type { Step } from "./history.ts";
import { type Sheet, withKept } from "./sheet.ts";
import { Thumbnail } from "./thumbnail.tsx";
import { findKept } from "./use-history.ts";

/** `plan` is null while the board can't be played. */
type Props = { sheet: Sheet; plan: BoardPlan | null; onStep(step: Step): void };

export function KeptBoards({ sheet, plan, onStep }: Props): JSX.Element {
  const { state, t } = useUi();
  const { boards } = state.library;
  const [confirmingId, setConfirmingId] = useState<string | null>(null);
  const [opened, setOpened] = useState<Sheet | null>(null);

  function keep(name: string, { clearable: _, ...board }: BoardPlan): void {
    const keeping = findKept(boards, name, board) ? undefined : { name, plan: board, kept: true };
    onStep({ sheet: { ...sheet, name }, keeping });
  }

  function open({ name, plan: kept }: KeptBoard): void {
    const next = withKept(sheet, name, kept);
    setOpened(next);
    onStep({ sheet: next });
  }

  return (
    <section class="stack" aria-label={t("editor.kept")}>
      {(plan || boards.length > 0) && <h3>{t("editor.kept")}</h3>}
      {plan && (
        <NameForm
          key={sheet.name}
          owner={`board ${sheet.name}`}
          label={t("editor.name")}
          fallback={t("editor.untitled")}
          initial={sheet.name}
          submit={t("editor.keep")}
          onName={(name) => keep(name, plan)}
        />
      )}
      {boards.length > 0 && (
        <ul class="kept">
          {boards.map((board) => (
            <li key={board.id}>
              <Button icon={<Thumbnail rows={board.plan.shape.split("\n")} />} onClick={() => open(board)}>
                <bdi>{board.name}</bdi>
              </Button>
              {confirmingId === board.id ? (
                <Button look="primary" onClick={() => onStep({ sheet, keeping: { ...board, kept: false } })}>
                  {t("editor.confirmRemove")}
                </Button>
              ) : (
                <Button
                  icon="close"
                  label={t("editor.remove", { name: board.name })}
                  onClick={() => setConfirmingId(board.id)}
                />
              )}
            </li>
          ))}
        </ul>
      )}
      {opened === sheet && (
        <p class="faint" role="status">
          {t("editor.opened", { name: sheet.name })}
        </p>
      )}
    </section>
  );
}

// The boards that the player has kept.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { KeptBoard } from "../../model/records.ts";
import { useUi } from "../context.ts";
import { Button } from "../parts/button.tsx";

export function KeptBoards({ onOpen }: { onOpen(board: KeptBoard): void }): JSX.Element | null {
  const { state, actions, t } = useUi();
  const [confirmingId, setConfirmingId] = useState<string | null>(null);
  if (state.library.boards.length === 0) return null;
  return (
    <section aria-label={t("editor.kept")}>
      <h3>{t("editor.kept")}</h3>
      <ul class="kept">
        {state.library.boards.map((board) => (
          <li key={board.id}>
            <Button onClick={() => onOpen(board)}>
              <bdi>{board.name}</bdi>
            </Button>
            {confirmingId === board.id ? (
              <Button look="primary" onClick={() => actions.removeBoard(board.id)}>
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
    </section>
  );
}

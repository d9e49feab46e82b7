// Ties the editor's history to the stored draft and the kept boards. It outlives a test game.
import { useLayoutEffect, useState } from "preact/hooks";
import type { BoardPlan } from "../../model/game.ts";
import type { KeptBoard, Settings } from "../../model/records.ts";
import { useUi } from "../context.ts";
import { type History, type Keeping, recorded, redone, type Step, startHistory, undone } from "./history.ts";
import { draftOf, type Sheet, sheetOf } from "./sheet.ts";

export type Edits = Readonly<{
  sheet: Sheet;
  canUndo: boolean;
  canRedo: boolean;
  record(step: Step): void;
  undo(): void;
  redo(): void;
}>;

/** It is not a component's state, since two edits can come between renders, and the page is left for a test game. */
let history: History | undefined;

/** A test game may have dealt anew since the editor was last open, and another tab may have changed the draft. */
function caughtUp({ draft, draftSeed }: Settings, freshSeed: () => string): History {
  const stored = sheetOf(draft, draftSeed || freshSeed());
  if (!history) return startHistory(stored);
  const { sheet } = history.present;
  const same = JSON.stringify(draftOf(sheet)) === JSON.stringify(draftOf(stored));
  return recorded(history, { sheet: same ? { ...sheet, seed: stored.seed } : stored });
}

export function findKept(boards: readonly KeptBoard[], name: string, plan: BoardPlan): KeptBoard | undefined {
  return boards.find((board) => board.name === name && JSON.stringify(board.plan) === JSON.stringify(plan));
}

export function useHistory(): Edits {
  const { state, actions } = useUi();
  const [shown, setShown] = useState(() => caughtUp(state.settings, actions.freshSeed));
  const latest = (): History => history ?? shown;

  function goTo(next: History): void {
    history = next;
    setShown(next);
    actions.changeSettings({ draft: draftOf(next.present.sheet), draftSeed: next.present.sheet.seed });
  }
  useLayoutEffect(() => {
    history = shown;
    // Changing the settings renders the page, which must not happen inside this render.
    queueMicrotask(() => goTo(latest()));
  }, []);

  function apply(keeping: Keeping | undefined, forwards: boolean): void {
    if (!keeping) return;
    const stored = findKept(state.library.boards, keeping.name, keeping.plan);
    if (keeping.kept === forwards) actions.keepBoard(keeping.name, keeping.plan);
    else if (stored) actions.removeBoard(stored.id);
  }

  return {
    sheet: shown.present.sheet,
    canUndo: shown.past.length > 0,
    canRedo: shown.future.length > 0,
    record(step: Step): void {
      goTo(recorded(latest(), step));
      apply(step.keeping, true);
    },
    undo(): void {
      const { past, present } = latest();
      if (past.length === 0) return;
      goTo(undone(latest()));
      apply(present.keeping, false);
    },
    redo(): void {
      const next = latest().future.at(-1);
      goTo(redone(latest()));
      apply(next?.keeping, true);
    },
  };
}

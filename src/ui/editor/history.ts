// The editor's undo and redo.
import type { BoardPlan } from "../../model/game.ts";
import type { Sheet } from "./sheet.ts";

/** A board that a step added to the kept ones, or else deleted from them. */
export type Keeping = Readonly<{ name: string; plan: BoardPlan; kept: boolean }>;

/** `run` names a stretch of typing, which is undone as one step. */
export type Step = Readonly<{ sheet: Sheet; run?: symbol; keeping?: Keeping }>;

/** The next step to undo is `present`, and the next to redo is the last of `future`. */
export type History = Readonly<{ past: readonly Step[]; present: Step; future: readonly Step[] }>;

const MOST_STEPS = 500;

export function startHistory(sheet: Sheet): History {
  return { past: [], present: { sheet }, future: [] };
}

/** A step that changes nothing is not recorded, so that Undo always shows something. */
export function recorded(history: History, step: Step): History {
  const { past, present } = history;
  const visible = ({ sheet }: Step): string => JSON.stringify({ ...sheet, offcuts: null });
  if (!step.keeping && visible(step) === visible(present)) return history;
  const continues = step.run !== undefined && step.run === present.run;
  return { past: continues ? past : [...past, present].slice(-MOST_STEPS), present: step, future: [] };
}

export function undone(history: History): History {
  const { past, present, future } = history;
  const before = past.at(-1);
  return before ? { past: past.slice(0, -1), present: before, future: [...future, present] } : history;
}

export function redone(history: History): History {
  const { past, present, future } = history;
  const after = future.at(-1);
  return after ? { past: [...past, present], present: after, future: future.slice(0, -1) } : history;
}

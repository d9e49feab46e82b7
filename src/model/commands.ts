// What can be asked of a match. People and replays alike are sources of commands.
import type { Cell } from "../rules/index.ts";
import type { Item } from "./events.ts";
import type { Strike } from "./versus.ts";

/** Worked out outside the world, for the board at `revision`. A stale one is dropped. */
export type Answer =
  | { type: "hint"; from: Cell; to: Cell; revision: number }
  | { type: "reshuffle" | "stage"; board: string; revision: number };

export type PlayCommand =
  /** A cell outside the board counts as empty space. */
  { type: "press"; cell: Cell } | { type: "use"; item: Item };

export type BoardCommand =
  | PlayCommand
  /** Lights up every tile with this cell's face. */
  | { type: "spot"; cell: Cell }
  | { type: "relax"; on: boolean }
  /** These two come from the other board of a race: it has attacked, or it has ended. */
  | ({ type: "attack" } & Strike)
  | { type: "halt" }
  | Answer;

export type Command = BoardCommand | { type: "undo" } | { type: "redo" };

/** A command, `afterMs` after the one before it. */
export type Step = Command & { afterMs: number };

/** From the start of a recording to the last of these steps. */
export const lengthMs = (steps: readonly Step[]): number => steps.reduce((sum, { afterMs }) => sum + afterMs, 0);

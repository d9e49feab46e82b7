// What can be asked of a match. People and replays alike are sources of commands.
import type { Cell } from "../rules/index.ts";
import type { Item } from "./events.ts";

/** Worked out outside the world, for the board at `revision`. A stale one is dropped. */
export type Answer =
  | { type: "hint"; from: Cell; to: Cell; revision: number }
  | { type: "reshuffle" | "stage"; board: string; revision: number };

export type BoardCommand =
  /** A cell outside the board counts as empty space. */
  | { type: "press"; cell: Cell }
  /** Lights up every tile with this cell's face. */
  | { type: "spot"; cell: Cell }
  | { type: "use"; item: Item }
  | { type: "relax"; on: boolean }
  | Answer;

export type Command = BoardCommand | { type: "undo" } | { type: "redo" };

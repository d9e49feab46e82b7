// What a player can do. Everything else that changes a board is the referee's, and is in rulings.ts.

import type { Cell, Drag } from "../rules/index.ts";
import type { Item } from "./events.ts";

/** The inputs that the computer plans with. A press on a cell outside the board counts as one on empty space. */
export type PlayInput =
  | { type: "press"; cell: Cell }
  | Drag
  /** A hint may be asked for `about` a tile, and then shows that tile's move if it has a safe one. */
  | { type: "use"; item: Item; about?: Cell };

export type BoardInput =
  | PlayInput
  /** Lights up every tile that has this cell's face. */
  | { type: "spot"; cell: Cell }
  /** Turns Relaxed combos on or off. It is an input, so that a replay holds the moment of the change. */
  | { type: "relax"; on: boolean }
  /** Ends a game on one board with the score that it has. */
  | { type: "resign" }
  /** Aims the player's attacks at a seat. With null, they go to whoever leads. */
  | { type: "aim"; target: number | null };

export type PlayerInput = BoardInput | { type: "undo" } | { type: "redo" };

// A board as the dealer and the solver need it.
import type { Board, Ruleset, Shift } from "../../rules/index.ts";

export type Position = Readonly<{ board: Board; shift: Shift; ruleset: Ruleset }>;

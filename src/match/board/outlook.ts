// Whether a board can still be cleared without a reshuffle and, if not, how many moves back it last could.

import type { Snapshot } from "../../model/snapshot.ts";
import type { Outlook } from "../../model/view.ts";
import type { Job } from "../../rules/index.ts";
import { parseGrid, solve, withIce } from "../../rules/index.ts";
import type { Position } from "./position.ts";

/** `past` holds the states before each move, oldest first. */
export function* lookingAhead({ board, shift, ruleset }: Position, past: readonly Snapshot[]): Job<Outlook> {
  const { kind } = yield* solve(board, shift, undefined, ruleset);
  for (let undos = 1; kind === "stuck" && undos <= past.length; undos++) {
    const earlier = past[past.length - undos];
    const verdict = yield* solve(withIce(parseGrid(earlier.board), earlier.ice), shift, undefined, ruleset);
    if (verdict.kind === "clearable") return { kind, undos };
  }
  return { kind, undos: 0 };
}

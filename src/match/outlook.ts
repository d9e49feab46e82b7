// Whether a board can still be cleared without a reshuffle, and how far back it last could.
import type { Outlook } from "../model/view.ts";
import { type Job, parseGrid, type Shift, solve, type Verdict, withIce } from "../rules/index.ts";

type Position = { board: string; ice: string };

function judge({ board, ice }: Position, shift: Shift): Job<Verdict> {
  return solve(withIce(parseGrid(board), ice), shift);
}

/** `past` runs from the oldest position to the latest. */
export function* lookingAhead(now: Position, past: readonly Position[], shift: Shift): Job<Outlook> {
  const { kind } = yield* judge(now, shift);
  for (let undos = 1; kind === "stuck" && undos <= past.length; undos++) {
    const earlier = yield* judge(past[past.length - undos], shift);
    if (earlier.kind === "clearable") return { kind, undos };
  }
  return { kind, undos: 0 };
}

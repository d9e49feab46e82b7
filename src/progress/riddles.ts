// Which riddle comes next.

import { RIDDLE_COUNT } from "../content/riddle-count.ts";

/** The first unsolved riddle after the one given, or else the first unsolved one of all. null once all are solved. */
export function nextRiddle(solved: readonly number[], after: number = 0): number | null {
  const unsolved = Array.from({ length: RIDDLE_COUNT }, (_, index) => index + 1).filter(
    (number) => !solved.includes(number),
  );
  return unsolved.find((number) => number > after) ?? unsolved.at(0) ?? null;
}

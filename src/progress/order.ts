// The order in which games were played, which settles every tie between results.
import type { Result } from "../model/records.ts";

export type Order = (first: Result, second: Result) => number;

type Played = Pick<Result, "id" | "at">;

/** The id decides between games of the same millisecond, so that no list depends on the order of storing. */
export const earlierFirst = (first: Played, second: Played): number =>
  first.at - second.at || Number(first.id > second.id) - Number(first.id < second.id);

/** The greatest figure comes first, and a tie goes to the earlier game. */
export function greatestFirst(figure: (result: Result) => number): Order {
  return (first, second) => figure(second) - figure(first) || earlierFirst(first, second);
}

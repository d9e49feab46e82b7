// The order of a match's people, as it counts for their ratings.
import { type Placing, placeOfSeat, rankSeats } from "../../model/placings.ts";
import type { Occupant } from "./roster.ts";

/** `player` is the id of an account. */
export type Finisher = Readonly<{ player: string; place: number }>;

/**
 * Computer players are left out. Whoever left comes after all who stayed, and the first to leave comes last.
 * The list is empty unless it has two players, and one who held two seats counts with the worse.
 */
export function finishersOf(
  players: readonly Occupant[],
  placings: readonly Placing[],
  leaversInOrder: readonly Occupant[],
): Finisher[] {
  const worst = new Map<string, number>();
  for (const [seat, occupant] of players.entries()) {
    const left = leaversInOrder.indexOf(occupant);
    const place = left < 0 ? placeOfSeat(placings, seat) : 2 * players.length - left;
    if (occupant.account) worst.set(occupant.account.id, Math.max(place, worst.get(occupant.account.id) ?? 0));
  }
  if (worst.size < 2) return [];
  const ids = [...worst.keys()];
  const ranked = rankSeats([...worst.values()], (first, second) => first - second);
  return ranked.map(({ seat, place }) => ({ player: ids[seat], place }));
}

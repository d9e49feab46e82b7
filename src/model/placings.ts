// The result of a match: a list of placings, best first.

/** Places count from 1. Players who are level share a place, and the next place is then left out: 1, 1, 3. */
export type Placing = Readonly<{ seat: number; place: number }>;

/** How a game ended for one player. A first place that is shared is a draw. */
export type Outcome = "won" | "lost" | "drawn";

/** Ranks one entry for each seat. `compare` is negative when its first entry is the better one, as in a sort. */
export function rankSeats<T>(entries: readonly T[], compare: (first: T, second: T) => number): Placing[] {
  return entries
    .map((entry, seat) => ({ seat, place: 1 + entries.filter((other) => compare(other, entry) < 0).length }))
    .sort((first, second) => first.place - second.place);
}

export function placeOfSeat(placings: readonly Placing[], seat: number): number {
  return placings.find((placing) => placing.seat === seat)?.place ?? placings.length;
}

/** The outcome for one of several players. */
export function outcomeFor(placings: readonly Placing[], seat: number): Outcome {
  if (placeOfSeat(placings, seat) > 1) return "lost";
  return placings.filter(({ place }) => place === 1).length > 1 ? "drawn" : "won";
}

/** How many of these rounds a player has won. */
export function roundsWon(rounds: readonly (readonly Placing[])[], seat: number): number {
  return rounds.filter((placings) => outcomeFor(placings, seat) === "won").length;
}

/** The placings over several rounds: the most rounds won, and between equals the better places. */
export function overallPlacings(rounds: readonly (readonly Placing[])[]): Placing[] {
  const totals = rounds[0].map((_, seat) => ({
    wins: roundsWon(rounds, seat),
    places: rounds.reduce((sum, placings) => sum + placeOfSeat(placings, seat), 0),
  }));
  return rankSeats(totals, (first, second) => second.wins - first.wins || first.places - second.places);
}

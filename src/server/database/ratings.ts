// Ratings from quick matches, by openskill.
import { ordinal, rate } from "openskill";
import type { ShownRating } from "../../model/rating.ts";
import type { Finisher } from "../room/finishers.ts";
import { holdPlayer } from "./players.ts";
import type { Db, PlayerRow } from "./tables.ts";

const POINTS_PER_SKILL = 40;

/** Points show the skill that a player surely has, so they start at nothing and grow as the estimate settles. */
export function pointsOf(skill: Pick<PlayerRow, "mu" | "sigma">): number {
  return Math.max(0, Math.round(POINTS_PER_SKILL * ordinal(skill)));
}

/** Changes all the ratings or none. Resolves to the new ones, by player. */
export function rateMatch(db: Db, finishers: readonly Finisher[], at: number): Promise<Map<string, ShownRating>> {
  // Two matches may share players, so every transaction takes them in the same order.
  const ordered = finishers.toSorted((first, second) => (first.player < second.player ? -1 : 1));
  return db.transaction().execute(async (transaction) => {
    const before: PlayerRow[] = [];
    for (const { player } of ordered) before.push(await holdPlayer(transaction, player, at));
    const teams = before.map(({ mu, sigma }) => [{ mu, sigma }]);
    const after = rate(teams, { rank: ordered.map(({ place }) => place) });
    const shown = new Map<string, ShownRating>();
    for (const [index, [{ mu, sigma }]] of after.entries()) {
      const { id, matches } = before[index];
      await transaction
        .updateTable("players")
        .set({ mu, sigma, matches: matches + 1 })
        .where("id", "=", id)
        .execute();
      const points = pointsOf({ mu, sigma });
      shown.set(id, { points, change: points - pointsOf(before[index]) });
    }
    return shown;
  });
}

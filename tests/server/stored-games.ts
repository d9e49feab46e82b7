// Results put straight into a database, as if the judge had verified them.
import { postResult } from "../../src/server/database/results.ts";

export const MONDAY = new Date(2027, 0, 4, 12).getTime();
export const DAY = 86_400_000;

let games = 0;

export function store(db, player, rankedMs, { at = MONDAY, name = null, ...more } = {}) {
  const link = { target: "#replay=x", language: "en", title: "A game", description: "" };
  const unique = `game-${games++}`;
  const game = { leaderboard: "classic-easy", seed: unique, date: null, fingerprint: unique, link };
  const figures = { playedMs: rankedMs, rankedMs, score: 100, pairs: 72, relaxed: false };
  return postResult(db, { player, game: { ...game, ...figures, ...more }, name, at, admit() {} });
}

export async function rowCounts(db) {
  const counts = {};
  for (const table of ["players", "results", "bests", "tallies", "links", "circles", "members"])
    counts[table] = (await db.selectFrom(table).selectAll().execute()).length;
  return counts;
}

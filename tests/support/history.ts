// Many results, as a player who plays every mode thirty times a day leaves them.
import { DUELS } from "../../src/content/campaign/duels.ts";
import { CAMPAIGN } from "../../src/content/campaign/index.ts";
import { rankSeats } from "../../src/model/placings.ts";
import { OPPONENTS } from "../../src/model/players.ts";
import { createRandom, pick } from "../../src/rules/index.ts";

const START = Date.parse("2020-01-01");
const GAME_INTERVAL_MS = (24 * 60 * 60 * 1000) / 30;

/** Oldest first. `namedInTen` of ten ranked games have a name. */
export function history(count, seed = "history", namedInTen = 5) {
  const random = createRandom(seed);
  return Array.from({ length: count }, (_, index) => {
    const at = START + index * GAME_INTERVAL_MS;
    const won = random(5) > 0;
    const name = random(10) < namedInTen ? "小明" : null;
    const classic = {
      mode: "classic",
      level: pick(["easy", "easy", "normal", "hard"], random),
      name: won ? name : null,
    };
    const placings = rankSeats(won ? [0, 1] : [1, 0], (first, second) => first - second);
    const game = pick(
      [
        ...[classic, classic, classic, classic],
        { mode: "marathon", level: "marathon", won: false, name },
        {
          mode: "challenge",
          challenge: { number: 1 + random(1 + random(CAMPAIGN.length)), stars: won ? random(4) : 0 },
        },
        {
          mode: "versus",
          versus: { opponent: pick(OPPONENTS, random), duel: random(DUELS.length + 1) || null, placings },
        },
        { mode: "daily", date: new Date(at).toISOString().slice(0, 10) },
      ],
      random,
    );
    const playedMs = 60_000 + 100 * random(2000);
    return {
      id: at.toString(36) + random(1e9).toString(36),
      at,
      level: null,
      challenge: null,
      date: null,
      won,
      playedMs,
      rankedMs: playedMs,
      score: 10 * random(900),
      bestCombo: 1 + random(40),
      pairs: 72,
      relaxed: random(10) === 0,
      name: null,
      ...game,
    };
  });
}

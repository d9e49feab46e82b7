// Proposes each level's time and three scores, from simulated games in which the clock never runs out.
import type { CampaignLevel } from "../../src/content/campaign/level.ts";
import type { ChapterName } from "../../src/model/preferences.ts";
import { timeBonus } from "../../src/rules/index.ts";
import { readOptions } from "./options.ts";
import { levelSetup, type Player, STEADY, simulate } from "./simulate.ts";
import { quantile } from "./statistics.ts";

/** The pass rate to aim at: the novice's in the first chapter, and the regular's after it. */
const PASS_RATES: Readonly<Record<ChapterName, number>> = {
  blossom: 0.98,
  gorge: 0.9,
  snow: 0.77,
  mist: 0.64,
  festival: 0.51,
};
/** A level that teaches something fails this much as often as the rest of its chapter. */
const LESSON_LENIENCE = 0.7;
/** With no combo above 3, a regular must keep this part of the pass rate. */
const STEADY_PART = 0.7;
/** The second star is for that player's best games, the third for the better ones of the next faster pace. */
const SECOND_STAR_RATE = 0.25;
const THIRD_STAR_RATE = 0.5;
/** A newcomer also reads the lesson, so the first chapter's clock runs this much longer than a novice needs. */
const NEWCOMER_SLACK = 1.5;

const TIME_STEP_S = 5;
const SCORE_STEP = 10;
const ENDLESS_MS = 3_600_000;

/** `points` are without the time bonus; `usedMs` is what came off the clock, less what was added to it. */
type Run = Readonly<{ points: number; usedMs: number }>;

function runsOf(level: CampaignLevel, seeds: readonly string[], player: Player): Run[] {
  return seeds.map((seed) => {
    const setup = levelSetup(level.number, seed);
    const { clock, tally } = simulate({ ...setup, rules: { ...setup.rules, timeLimitMs: ENDLESS_MS } }, player).hud;
    const leftMs = clock.leftMs ?? 0;
    return { points: tally.score - timeBonus(leftMs), usedMs: ENDLESS_MS - leftMs };
  });
}

/** The scores under a clock of `time` seconds; 0 where it would have run out. */
function scoresOf(runs: readonly Run[], time: number): number[] {
  return runs.map(({ points, usedMs }) => (usedMs < time * 1000 ? points + timeBonus(time * 1000 - usedMs) : 0));
}

function scoreReached(runs: readonly Run[], time: number, rate: number): number {
  return Math.floor(quantile(scoresOf(runs, time), 1 - rate) / SCORE_STEP) * SCORE_STEP;
}

/** The seconds within which this share of the runs is cleared. */
function timeNeeded(runs: readonly Run[], rate: number, slack = 1): number {
  const usedS = runs.map(({ usedMs }) => usedMs / 1000);
  return (Math.floor((quantile(usedS, rate) * slack) / TIME_STEP_S) + 1) * TIME_STEP_S;
}

function propose(level: CampaignLevel, seeds: readonly string[]): string {
  const first = level.chapter === "blossom";
  const measured = runsOf(level, seeds, { pace: first ? "novice" : "regular" });
  // Only the first star is read from a tail of the scores, which takes many games.
  const fewer = seeds.slice(0, Math.ceil(seeds.length / 3));
  const faster = runsOf(level, fewer, { pace: first ? "regular" : "expert" });
  const steady = runsOf(level, fewer, STEADY);
  const rate = 1 - (1 - PASS_RATES[level.chapter]) * (level.lesson ? LESSON_LENIENCE : 1);
  const firstStar = (time: number): number =>
    Math.min(scoreReached(measured, time, rate), scoreReached(steady, time, STEADY_PART * rate));

  // At first half the failures are time-outs. A shorter clock lowers the score, until it needs no long chain.
  const shortest = Math.max(timeNeeded(measured, rate), timeNeeded(steady, STEADY_PART * rate));
  let time = Math.max(shortest, timeNeeded(measured, (1 + rate) / 2, first ? NEWCOMER_SLACK : 1));
  while (time > shortest && firstStar(time) < scoreReached(measured, time, rate)) time -= TIME_STEP_S;
  const stars = [
    firstStar(time),
    scoreReached(measured, time, SECOND_STAR_RATE),
    scoreReached(faster, time, THIRD_STAR_RATE),
  ];
  return `${level.number}: time: ${time}, stars: [${stars.join(", ")}]`;
}

const { levels, seedsFor } = readOptions("tune");
for (const level of levels) console.log(propose(level, seedsFor(level)));

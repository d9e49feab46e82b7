// Works out a level's time and three scores from games in which the clock never ran out.
import type { PaceName } from "../../src/bot/index.ts";
import { PACES } from "../../src/bot/index.ts";
import { CAMPAIGN } from "../../src/content/campaign/index.ts";
import type { CampaignLevel } from "../../src/content/campaign/level.ts";
import { pairsIn } from "../../src/content/campaign/level.ts";
import type { RequestOptions } from "../../src/model/game.ts";
import { timeBonus } from "../../src/rules/index.ts";
import { EXPERT_EXCELS, NOVICE_PASSES } from "./aims.ts";
import { BEGINNER, levelSetup, type Player, STEADY, simulate } from "./simulate.ts";
import { mean, quantile } from "./statistics.ts";

/** Along a road or a path, the pass rate falls from this much above its chapter's to this much below. */
const RAMP = 0.05;
/**
 * This share of the novice's wins needs some time bonus to reach the target. It is small, so that most failures are
 * time-outs, which 30 s more can mend.
 */
const NEEDS_BONUS = 0.15;
/** The second star is for the regular's better games, and the third for the expert's. */
const SECOND_STAR_RATE = 0.6;
const THIRD_STAR_RATE = (EXPERT_EXCELS.least + EXPERT_EXCELS.most) / 2;
const FIRST_CHAPTER_THIRD_STAR_RATE = 0.8;
/** A newcomer also reads the lessons, so the first chapter's clocks run this much longer than the beginner needs. */
const NEWCOMER_SLACK = 1.2;

/** Clocks are round, except for those under a minute, where one step would change the pass rate too much. */
const CLOCKS = Array.from({ length: 600 }, (_, index) => index + 1).filter((time) => time < 60 || time % 5 === 0);
const SCORE_STEP = 5;
const ENDLESS_MS = 3_600_000;

/**
 * A game that was won. `points` are without the time bonus. `usedMs` is what came off the clock, less what was added
 * to it, and `neededMs` the most that this was at any moment.
 */
type Win = Readonly<{ points: number; usedMs: number; neededMs: number }>;

/** A game is null if it was lost even so, as a Chain level can be. */
type Runs = readonly (Win | null)[];

function runsOf(level: CampaignLevel, seeds: readonly string[], player: Player, options: RequestOptions = {}): Runs {
  return seeds.map((seed) => {
    const setup = levelSetup(level.number, seed, options);
    const { hud, leastLeftMs } = simulate({ ...setup, rules: { ...setup.rules, timeLimitMs: ENDLESS_MS } }, player);
    if (hud.status.outcome !== "won") return null;
    const leftMs = hud.clock.leftMs ?? 0;
    const points = hud.tally.score - timeBonus(leftMs);
    return { points, usedMs: ENDLESS_MS - leftMs, neededMs: ENDLESS_MS - leastLeftMs };
  });
}

const winsAmong = (runs: Runs): Win[] => runs.filter((run) => run !== null);

const roundedDown = (score: number): number => Math.floor(score / SCORE_STEP) * SCORE_STEP;

/** The scores under a clock of `time` seconds; 0 for a game that would have been lost. */
function scoresOf(runs: Runs, time: number): number[] {
  return runs.map((run) => (run && run.neededMs < time * 1000 ? run.points + timeBonus(time * 1000 - run.usedMs) : 0));
}

function shareReaching(scores: readonly number[], target: number): number {
  return mean(scores.map((score) => Number(score >= target)));
}

/** The first of the choices whose measure comes nearest to the aim. */
function nearest(choices: readonly number[], measure: (choice: number) => number, aim: number): number {
  const misses = choices.map((choice) => Math.abs(measure(choice) - aim));
  return choices[misses.indexOf(Math.min(...misses))];
}

function scoreReached(runs: Runs, time: number, rate: number): number {
  const scores = scoresOf(runs, time);
  return nearest(scores.map(roundedDown), (target) => shareReaching(scores, target), rate);
}

function passRateOf(level: CampaignLevel): number {
  if (level.hidden) return NOVICE_PASSES[level.chapter];
  const way = CAMPAIGN.filter(
    ({ chapter, side, hidden }) => chapter === level.chapter && !hidden && !side === !level.side,
  );
  return NOVICE_PASSES[level.chapter] + RAMP * (1 - (2 * way.indexOf(level)) / (way.length - 1));
}

type RunsBy = (pace: PaceName) => Runs;

/** Any clear passes. The simulated beginner is quicker on small boards, but a person may take their 7 s for every pair. */
function firstChapterTerms(level: CampaignLevel, runsBy: RunsBy): { time: number; target: number } {
  const steadySeconds = (pairsIn(level) * PACES.beginner.pairMs) / 1000;
  const slowest = winsAmong(runsBy(level.chain ? "novice" : "beginner")).map(({ neededMs }) => neededMs / 1000);
  const seconds = NEWCOMER_SLACK * Math.max(steadySeconds, quantile(slowest, 0.95));
  return { time: nearest(CLOCKS, (time) => time, seconds), target: 0 };
}

/** `steady` are the games of a player who has no Festival and no combo above 3. The target must be within their reach. */
function laterTerms(level: CampaignLevel, runs: Runs, steady: Runs | null): { time: number; target: number } {
  const timeFor = (target: number): number =>
    nearest(CLOCKS, (time) => shareReaching(scoresOf(runs, time), target), passRateOf(level));
  const points = winsAmong(runs).map((win) => win.points);
  const wanted = quantile(points, NEEDS_BONUS);
  // A lower target allows a shorter clock, so the steady player is given the shortest that there could be.
  const reached = steady ? scoresOf(steady, timeFor(SCORE_STEP)).filter((score) => score > 0) : [];
  const target = roundedDown(steady ? Math.min(wanted, quantile(reached, 0.5)) : wanted);
  return { time: timeFor(target), target };
}

export function propose(level: CampaignLevel, seeds: readonly string[]): Pick<CampaignLevel, "time" | "stars"> {
  const runsBy: RunsBy = (pace) => runsOf(level, seeds, pace === "beginner" ? BEGINNER : { pace });
  const first = level.chapter === "blossom";
  const steady = first || level.chain ? null : runsOf(level, seeds, STEADY, { noFestival: true });
  const { time, target } = first ? firstChapterTerms(level, runsBy) : laterTerms(level, runsBy("novice"), steady);
  const third = scoreReached(runsBy("expert"), time, first ? FIRST_CHAPTER_THIRD_STAR_RATE : THIRD_STAR_RATE);
  // On an easy board the regular chains as well as the expert, which would leave no room between their stars.
  const halfway = roundedDown(((target || scoreReached(runsBy("novice"), time, 0.5)) + third) / 2);
  const second = Math.min(halfway, scoreReached(runsBy("regular"), time, SECOND_STAR_RATE));
  return { time, stars: [target, second, third] };
}

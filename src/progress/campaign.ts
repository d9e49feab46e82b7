// How far the player has come, worked out from the finished games.

import type { Duel } from "../content/campaign/duels.ts";
import { DUELS } from "../content/campaign/duels.ts";
import type { CampaignLevel } from "../content/campaign/level.ts";
import { type LevelPlace, OUTLINE } from "../content/campaign/outline.ts";
import type { LevelPace } from "../model/game.ts";
import type { ChapterName } from "../model/preferences.ts";
import type { Result } from "../model/records.ts";
import { InputError } from "../rules/index.ts";
import { greatestFirst } from "./order.ts";

export type LevelProgress = Readonly<{ level: LevelPlace; open: boolean; stars: number; best: number }>;

export function isOnMainRoad({ side, hidden }: LevelPlace): boolean {
  return !side && !hidden;
}

/** A chapter's side levels, in the order they are played. The path forks from the first one's `side.after`. */
export function sidePath(chapter: ChapterName): LevelPlace[] {
  return OUTLINE.filter((level) => level.side && level.chapter === chapter);
}

/** The levels of the main road, in the order they are played. */
const MAIN_LEVELS = OUTLINE.filter(isOnMainRoad).map(({ number }) => number);

export const LAST_LEVEL = MAIN_LEVELS[MAIN_LEVELS.length - 1];

export function levelPlace(number: number): LevelPlace {
  const level = OUTLINE.find((candidate) => candidate.number === number);
  if (level) return level;
  throw new InputError({ code: "outOfRange", field: "level", value: String(number), min: 1, max: OUTLINE.length });
}

/** The next level on the same road or path, unless this one is its last. */
export function levelAfter(number: number): number | undefined {
  const { side, chapter } = levelPlace(number);
  const way = side ? sidePath(chapter).map((level) => level.number) : MAIN_LEVELS;
  return way.includes(number) ? way.at(way.indexOf(number) + 1) : undefined;
}

export function starsFor(level: CampaignLevel, score: number): number {
  return level.stars.filter((needed) => score >= needed).length;
}

/** The stars for clearing a level. Only the standard pace, without overtime, can give more than one. */
export function starsEarned(level: CampaignLevel, score: number, pace: LevelPace | null, overtime: boolean): number {
  return pace === "leisurely" ? 1 : Math.min(overtime ? 1 : 3, starsFor(level, score));
}

/** After this many failures on a level, the leisurely pace is suggested. */
const FAILURES_BEFORE_SUGGESTING = 2;

/** The games that failed a level which has no star yet. One that also failed in overtime counts once. */
function failuresOn(number: number, results: readonly Result[]): Result[] {
  const games = results.filter(({ challenge }) => challenge?.number === number);
  return games.some(({ challenge }) => challenge?.stars) ? [] : games.filter(({ timeOut }) => !timeOut);
}

export function keepsFailing(number: number, results: readonly Result[]): boolean {
  return failuresOn(number, results).length >= FAILURES_BEFORE_SUGGESTING;
}

/** A result keeps the stars it was given, so that a later change of a level's scores can't close what was open. */
export function campaignProgress(results: readonly Result[]): LevelProgress[] {
  const bests = new Map<number, { stars: number; best: number }>();
  for (const { challenge, score, won } of results) {
    if (!challenge || !won) continue;
    const { stars, best } = bests.get(challenge.number) ?? { stars: 0, best: 0 };
    bests.set(challenge.number, { stars: Math.max(stars, challenge.stars), best: Math.max(best, score) });
  }
  const starsOn = (number: number): number => bests.get(number)?.stars ?? 0;
  return OUTLINE.map((level) => {
    const { number, hidden, side } = level;
    const earned = hidden
      ? starsOn(hidden.after) === 3
      : number === 1 || starsOn(side?.after ?? MAIN_LEVELS[MAIN_LEVELS.indexOf(number) - 1]) > 0;
    return { level, open: earned || bests.has(number), stars: starsOn(number), best: bests.get(number)?.best ?? 0 };
  });
}

/** The first open level of the main road without a star, or else its last. */
export function currentLevel(progress: readonly LevelProgress[]): number {
  return (
    progress.find(({ level, open, stars }) => open && stars === 0 && isOnMainRoad(level))?.level.number ?? LAST_LEVEL
  );
}

export type DuelProgress = Readonly<{ duel: Duel; open: boolean; won: boolean }>;

export function duelProgress(results: readonly Result[]): DuelProgress[] {
  return DUELS.map((duel) => ({
    duel,
    open: results.some(({ challenge, won }) => won && challenge?.number === duel.after && challenge.stars > 0),
    won: results.some(({ versus, won }) => won && versus?.duel === duel.number),
  }));
}

/**
 * The results that the functions above depend on. Each level keeps its two wins with the most stars,
 * so that a result screen can leave its own game out and see what that has opened.
 */
export function campaignHighlights(results: readonly Result[]): Result[] {
  const gamesByLevel: Result[][] = [];
  for (const result of results) {
    const number = result.challenge?.number;
    if (number === undefined) continue;
    gamesByLevel[number] ??= [];
    gamesByLevel[number].push(result);
  }
  const byScore = greatestFirst(({ score }) => score);
  const byStars = greatestFirst(({ challenge }) => challenge?.stars ?? 0);
  const duelWins = results.filter(({ won, versus }) => won && versus?.duel).sort(byScore);
  return [
    ...gamesByLevel.flatMap((games, number) => {
      const wins = games.filter(({ won }) => won);
      return [
        ...wins.sort(byScore).slice(0, 1),
        ...wins.sort(byStars).slice(0, 2),
        ...failuresOn(number, games).slice(0, FAILURES_BEFORE_SUGGESTING),
      ];
    }),
    ...DUELS.flatMap(({ number }) => duelWins.find(({ versus }) => versus?.duel === number) ?? []),
  ];
}

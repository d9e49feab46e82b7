// How far the player has come, worked out from the finished games.
import type { Result } from "../../model/records.ts";
import { DUELS, type Duel } from "./duels.ts";
import { CAMPAIGN } from "./index.ts";
import type { CampaignLevel } from "./level.ts";

export type LevelProgress = Readonly<{ level: CampaignLevel; open: boolean; stars: number; best: number }>;

/** The levels that are not hidden, in the order they are played. */
const ROAD = CAMPAIGN.flatMap(({ number, hidden }) => (hidden ? [] : [number]));

export const LAST_LEVEL = ROAD[ROAD.length - 1];

export function levelAfter(number: number): number | undefined {
  return ROAD.includes(number) ? ROAD.at(ROAD.indexOf(number) + 1) : undefined;
}

export function starsFor(level: CampaignLevel, score: number): number {
  return level.stars.filter((needed) => score >= needed).length;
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
  return CAMPAIGN.map((level) => {
    const { number, hidden } = level;
    const earned = hidden ? starsOn(hidden.after) === 3 : number === 1 || starsOn(ROAD[ROAD.indexOf(number) - 1]) > 0;
    return { level, open: earned || bests.has(number), stars: starsOn(number), best: bests.get(number)?.best ?? 0 };
  });
}

/** The first open level without a star, or else the last. */
export function currentLevel(progress: readonly LevelProgress[]): number {
  return progress.find(({ level, open, stars }) => open && stars === 0 && !level.hidden)?.level.number ?? LAST_LEVEL;
}

export type DuelProgress = Readonly<{ duel: Duel; open: boolean; won: boolean }>;

export function duelProgress(results: readonly Result[]): DuelProgress[] {
  return DUELS.map((duel) => ({
    duel,
    open: results.some(({ challenge, won }) => won && challenge?.number === duel.after && challenge.stars > 0),
    won: results.some(({ versus, won }) => won && versus?.duel === duel.number),
  }));
}

// What the levels are tuned to, as shares of the simulated players' games.
import type { ChapterName } from "../../src/model/preferences.ts";

/** The novice passes about this share of each chapter's games. */
export const NOVICE_PASSES: Readonly<Record<ChapterName, number>> = {
  blossom: 0.99,
  gorge: 0.85,
  snow: 0.7,
  mist: 0.55,
  festival: 0.45,
};
export const CHAPTER_TOLERANCE = 0.04;
export const NOVICE_PASSES_ANY_LEVEL = 0.3;

/** This holds at the standard pace on the first chapter's main road, and at the leisurely pace on all but Chain levels. */
export const BEGINNER_PASSES = 0.9;

/** The expert takes three stars this often on each level, from the second chapter on. */
export const EXPERT_EXCELS = { least: 0.4, most: 0.7 } as const;

// Where each level lies in the campaign. Progress and titles need no more than this, so the levels after the first
// chapter can be downloaded later.
import type { Twist } from "../../model/game.ts";
import type { ChapterName } from "../../model/preferences.ts";

export type LevelPlace = Readonly<{
  /** Links, saved progress and the locales name a level by it, so it never changes. */
  number: number;
  chapter: ChapterName;
  /** A level of a chapter's side path opens when the level numbered `after` has a star. */
  side?: Readonly<{ after: number }>;
  /** A hidden level appears when the level numbered `after` has three stars. */
  hidden?: Readonly<{ after: number; twist: Twist }>;
}>;

/** The levels from `first` to `last`. */
function road(chapter: ChapterName, first: number, last: number): LevelPlace[] {
  return Array.from({ length: last - first + 1 }, (_, step) => ({ number: first + step, chapter }));
}

/** A slow player may never pass a Chain level, so the next level opens together with it. */
const CHAIN_LEVELS = [37, 40, 46, 55, 61, 67, 71];

/** A side path leaves the main road after the level `fork`. */
function path(chapter: ChapterName, first: number, last: number, fork: number): LevelPlace[] {
  const before = (number: number): number => number - (CHAIN_LEVELS.includes(number - 1) ? 2 : 1);
  return road(chapter, first, last).map(({ number }) => ({
    number,
    chapter,
    side: { after: number === first ? fork : before(number) },
  }));
}

/** In the order of their numbers. */
export const OUTLINE: readonly LevelPlace[] = [
  ...road("blossom", 1, 6),
  ...road("gorge", 7, 12),
  ...road("snow", 13, 18),
  ...road("mist", 19, 24),
  ...road("festival", 25, 30),
  { number: 31, chapter: "gorge", hidden: { after: 10, twist: "stillWater" } },
  { number: 32, chapter: "mist", hidden: { after: 21, twist: "lanternlight" } },
  { number: 33, chapter: "festival", hidden: { after: 27, twist: "carousel" } },
  ...path("blossom", 34, 41, 2),
  ...path("gorge", 42, 49, 8),
  ...path("snow", 50, 57, 14),
  ...path("mist", 58, 65, 20),
  ...path("festival", 66, 73, 26),
];

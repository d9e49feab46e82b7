// The campaign's duels, one for each chapter. They are optional: no level is opened by one.
import type { Attack } from "../../model/combat.ts";
import type { ChapterName } from "../../model/preferences.ts";
import type { Rank } from "../../model/ranks.ts";

export type Duel = Readonly<{
  /** Links, saved progress and the locales name a duel by it. */
  number: number;
  chapter: ChapterName;
  /** The duel opens when this level is passed. */
  after: number;
  /** The rival's place on the ladder. */
  rank: Rank;
  rows: number;
  cols: number;
  kinds: number;
  /** The attacks of both players, in the order in which they are fired. */
  attacks: readonly Attack[];
  /** The attack that is new in this duel, and that it teaches. */
  lesson?: Attack;
}>;

export const DUELS: readonly Duel[] = [
  {
    number: 1,
    chapter: "blossom",
    after: 5,
    rank: 2,
    rows: 6,
    cols: 8,
    kinds: 9,
    attacks: ["obstacle"],
    lesson: "obstacle",
  },
  {
    number: 2,
    chapter: "gorge",
    after: 11,
    rank: 3,
    rows: 6,
    cols: 10,
    kinds: 10,
    attacks: ["blindfold", "obstacle"],
    lesson: "blindfold",
  },
  {
    number: 3,
    chapter: "snow",
    after: 17,
    rank: 4,
    rows: 7,
    cols: 10,
    kinds: 14,
    attacks: ["handLock", "obstacle", "blindfold"],
    lesson: "handLock",
  },
  {
    number: 4,
    chapter: "mist",
    after: 23,
    rank: 5,
    rows: 8,
    cols: 10,
    kinds: 16,
    attacks: ["mirror", "blindfold", "handLock", "obstacle"],
    lesson: "mirror",
  },
  {
    number: 5,
    chapter: "festival",
    after: 29,
    rank: 8,
    rows: 8,
    cols: 10,
    kinds: 20,
    attacks: ["obstacle", "mirror", "handLock", "blindfold"],
  },
];

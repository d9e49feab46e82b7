// The campaign's duels, one for each chapter. They lie beside the road: no level waits for one.
import type { Attack } from "../../model/events.ts";
import type { ChapterName, Translated } from "../../model/preferences.ts";
import type { Opponent, VersusRequest } from "../../model/versus.ts";
import { firstRound } from "../versus.ts";

export type Duel = Readonly<{
  /** Links and saved progress name a duel by it. */
  number: number;
  chapter: ChapterName;
  /** The duel opens when this level is passed. */
  after: number;
  rival: Translated;
  opponent: Exclude<Opponent, "human">;
  rows: number;
  cols: number;
  kinds: number;
  /** In the order that they are fired. */
  attacks: readonly Attack[];
  /** The attack that it brings in. */
  lesson?: Attack;
}>;

export const DUELS: readonly Duel[] = [
  {
    number: 1,
    chapter: "blossom",
    after: 5,
    rival: { en: "The Ferryman", "zh-Hans": "摆渡人", "zh-Hant": "擺渡人" },
    opponent: "easy",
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
    rival: { en: "The Kite Flyer", "zh-Hans": "风筝客", "zh-Hant": "風箏客" },
    opponent: "easy",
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
    rival: { en: "The Snow Fox", "zh-Hans": "雪狐", "zh-Hant": "雪狐" },
    opponent: "normal",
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
    rival: { en: "The Lady of the Mist", "zh-Hans": "雾中仙", "zh-Hant": "霧中仙" },
    opponent: "normal",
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
    rival: { en: "The Lantern Master", "zh-Hans": "掌灯人", "zh-Hant": "掌燈人" },
    opponent: "hard",
    rows: 8,
    cols: 10,
    kinds: 20,
    attacks: ["obstacle", "mirror", "handLock", "blindfold"],
  },
];

export function duelRequest(number: number, seed: string): VersusRequest {
  return firstRound({ opponent: DUELS[number - 1].opponent, seed, duel: number });
}

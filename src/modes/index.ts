// The list of modes. To add one, write its descriptor, enter it here, and add its words to the locales.

import type { Result } from "../model/records.ts";
import type { Leaderboard } from "../progress/leaderboards.ts";
import { challenge } from "./descriptors/challenge.ts";
import { classic } from "./descriptors/classic.ts";
import { custom } from "./descriptors/custom.ts";
import { daily } from "./descriptors/daily.ts";
import { marathon } from "./descriptors/marathon.ts";
import { online } from "./descriptors/online.ts";
import { push } from "./descriptors/push.ts";
import { race } from "./descriptors/race.ts";
import { riddle } from "./descriptors/riddle.ts";
import { rush } from "./descriptors/rush.ts";
import { shisen } from "./descriptors/shisen.ts";
import { versus } from "./descriptors/versus.ts";
import { words } from "./descriptors/words.ts";
import { zen } from "./descriptors/zen.ts";
import type { GameKind, Mode } from "./mode.ts";

/** In the order of their cards. */
const LIST = [challenge, classic, rush, versus, daily, push, shisen, riddle, marathon, zen, words, custom] as const;

export type ModeName = (typeof LIST)[number]["name"];

export const MODES: readonly Mode<{ mode: ModeName }>[] = LIST;
export const MODE_NAMES: readonly ModeName[] = MODES.map(({ name }) => name);

/** Someone who has never played is taken straight into this mode's first game, which teaches the rules. */
export const FIRST_MODE: ModeName = challenge.name;

/** These two have no card or link: a race starts from a replay, and an online round in a room. */
export const GAME_KINDS: readonly GameKind[] = [...MODES, race, online];

export const LEADERBOARDS: readonly Leaderboard[] = MODES.flatMap(({ leaderboards = [] }) => leaderboards);

/** Stored names and those in links have been checked, so an unknown one is a fault of the program. */
export function modeNamed(name: string): Mode<{ mode: ModeName }> {
  const mode = MODES.find((candidate) => candidate.name === name);
  if (!mode) throw new Error(`There is no mode named “${name}”.`);
  return mode;
}

/** The leaderboard that a finished game counts for. */
export function leaderboardOf(result: Result): Leaderboard | null {
  return LEADERBOARDS.find(({ id }) => id === result.level) ?? null;
}

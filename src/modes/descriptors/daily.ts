// Daily: one board for everybody on each date.

import * as v from "valibot";
import { DAILY_WEEK } from "../../content/daily.ts";
import { RANKED_RULES } from "../../content/rules.ts";
import type { BoardPlan } from "../../model/game.ts";
import { dateSchema } from "../../model/schemas/basics.ts";
import { dailyStreak } from "../../progress/daily.ts";
import type { Mode } from "../mode.ts";
import { linkToPlan } from "../plans.ts";

/** Classic normal allows this much. */
const SECONDS_PER_TILE = 330 / 144;

/** `date` is a calendar day, as YYYY-MM-DD. */
export function dailyPlan(date: string): BoardPlan {
  const { half, shift, kinds } = DAILY_WEEK[new Date(date).getUTCDay()];
  const shape = half
    .split("/")
    .map((row) => row + [...row].reverse().join(""))
    .join("\n");
  const tiles = shape.split("?").length - 1;
  return { shape, ice: "", kinds, shift, time: 10 * Math.round((tiles * SECONDS_PER_TILE) / 10) };
}

const requestSchema = v.object({ mode: v.literal("daily"), date: dateSchema });

export const daily: Mode<v.InferOutput<typeof requestSchema>> = {
  name: "daily",
  requestSchema,
  card: {
    icon: "M8 12a4 4 0 1 0 8 0 4 4 0 1 0-8 0M12 2v3M12 19v3M2 12h3M19 12h3M5 5l2 2M17 17l2 2M5 19l2-2M17 7l2-2",
    badge: (summary, today) => ({
      done: summary.wonDates.includes(today),
      streak: dailyStreak(summary.wonDates, today),
    }),
  },
  fromLink: ({ today }) => ({ mode: "daily", date: today }),
  fromMenu: ({ today }) => ({ mode: "daily", date: today }),
  describe({ date }) {
    const plan = dailyPlan(date);
    // The link names the board as a custom one, so that it opens the same deal on any day.
    return { plan, seed: `daily ${date}`, rules: RANKED_RULES, music: "normal", link: linkToPlan(plan), date };
  },
};

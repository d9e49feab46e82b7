// Daily: one board for everybody on each date.

import * as v from "valibot";
import { DAILY_WEEK } from "../../content/daily.ts";
import { RANKED_RULES } from "../../content/rules.ts";
import type { BoardPlan } from "../../model/game.ts";
import { dateSchema, markSchema } from "../../model/schemas/basics.ts";
import { dailyStreak } from "../../progress/daily.ts";
import { excerpt, InputError } from "../../rules/index.ts";
import type { LinkContext, Mode } from "../mode.ts";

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

const requestSchema = v.object({ mode: v.literal("daily"), date: dateSchema, late: markSchema });

type DailyRequest = v.InferOutput<typeof requestSchema>;

export function dailyRequest(date: string, today: string): DailyRequest {
  return { mode: "daily", date, ...(date !== today && { late: true }) };
}

/** Takes the year, month and day with any one sign between them, as in 2026/3/5, or with none, as in 20260305. */
function readDate(typed: string): string {
  const text = typed.normalize("NFKC").trim();
  const parts = /^(\d{4})\D(\d\d?)\D(\d\d?)日?$/.exec(text) ?? /^(\d{4})(\d\d)(\d\d)$/.exec(text) ?? [];
  const date = parts
    .slice(1)
    .map((part) => part.padStart(2, "0"))
    .join("-");
  // A Date takes 30 February for a day in March.
  if (new Date(date).toJSON()?.slice(0, 10) !== date) throw new InputError({ code: "badDate", value: excerpt(typed) });
  return date;
}

const seedOf = (date: string): string => `daily ${date}`;

/** A link that the game made has the seed too. Its sender's day may have begun before the player's. */
function fromLink({ query, today }: LinkContext): DailyRequest {
  const date = readDate(query.get("date") || today);
  if (date > today && query.get("seed") !== seedOf(date)) throw new InputError({ code: "futureDate", value: date });
  return dailyRequest(date, today);
}

export const daily: Mode<DailyRequest> = {
  name: "daily",
  requestSchema,
  card: {
    icon: "M8 12a4 4 0 1 0 8 0 4 4 0 1 0-8 0M12 2v3M12 19v3M2 12h3M19 12h3M5 5l2 2M17 17l2 2M5 19l2-2M17 7l2-2",
    badge: (summary, today) => ({
      done: summary.wonDates.includes(today),
      streak: dailyStreak(summary.wonDates, today),
    }),
  },
  fromLink,
  fromMenu: ({ today }) => dailyRequest(today, today),
  describe: ({ mode, date, late = false }) => ({
    plan: dailyPlan(date),
    seed: seedOf(date),
    rules: RANKED_RULES,
    music: "normal",
    link: { mode, date },
    date,
    late,
  }),
};

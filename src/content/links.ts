// Games to and from a link's query.
import type { BoardPlan, GameRequest } from "../model/game.ts";
import type { Language, ThemeName } from "../model/preferences.ts";
import { InputError, MAX_SEED_LENGTH, oneOf, parseGrid, rectangle } from "../rules/index.ts";
import { dealOf, LEVEL_NAMES, MODE_NAMES } from "./modes.ts";
import { readPlan } from "./plans.ts";
import { THEME_NAMES } from "./themes.ts";

export const LANGUAGES: readonly Language[] = ["en", "zh-Hans", "zh-Hant"];

export function languageInLink(query: URLSearchParams): Language | null {
  const language = query.get("lang");
  return language ? oneOf("lang", language, LANGUAGES) : null;
}

export function themeInLink(query: URLSearchParams): ThemeName | null {
  const theme = query.get("theme");
  return theme ? oneOf("theme", theme, THEME_NAMES) : null;
}

/** null where the link names no game. Throws an InputError that names a bad value. */
export function gameInLink(query: URLSearchParams, fresh: { seed: string; date: string }): GameRequest | null {
  const asked = query.get("mode") || (query.has("board") ? "custom" : null);
  if (!asked) return null;
  const mode = oneOf("mode", asked, MODE_NAMES);
  const given = query.get("seed") ?? "";
  if (given.length > MAX_SEED_LENGTH) {
    throw new InputError({ code: "valueTooLong", field: "seed", limit: MAX_SEED_LENGTH });
  }
  const seed = given || fresh.seed;
  if (mode === "daily") return { mode, date: fresh.date };
  if (mode !== "classic") return { mode, plan: readPlan(Object.fromEntries(query)), seed };
  return { mode, level: oneOf("level", query.get("level") || "easy", LEVEL_NAMES), seed, practice: given !== "" };
}

function planValues({ shape, ice, kinds, time, shift }: BoardPlan): Record<string, string> {
  const { rows, cols } = parseGrid(shape);
  const oneLine = (text: string): string => text.replaceAll("\n", "/");
  return {
    ...(shape === rectangle(rows, cols) ? { rows: String(rows), cols: String(cols) } : { board: oneLine(shape) }),
    ...(ice && { ice: oneLine(ice) }),
    ...(shape.includes("?") && { kinds: String(kinds) }),
    ...(time > 0 && { time: String(time) }),
    ...(shift !== "none" && { shift }),
  };
}

/** Opens the same deal on any day, so a daily board goes as a custom one. */
export function queryFor(request: GameRequest): string {
  const { plan, seed } = dealOf(request);
  const values: Record<string, string> =
    request.mode === "classic"
      ? { mode: request.mode, level: request.level }
      : { mode: request.mode === "zen" ? "zen" : "custom", ...planValues(plan) };
  return `?${new URLSearchParams({ ...values, ...(seed && { seed }) })}`;
}

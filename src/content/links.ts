// Games to and from a link's query.

import type { BoardPlan, GameRequest } from "../model/game.ts";
import { LANGUAGES, type Language } from "../model/languages.ts";
import type { ThemeName } from "../model/preferences.ts";
import type { VersusRequest } from "../model/versus.ts";
import { InputError, MAX_SEED_LENGTH, oneOf, parseGrid, rectangle, wholeNumber } from "../rules/index.ts";
import { DUELS, duelRequest } from "./campaign/duels.ts";
import { CAMPAIGN } from "./campaign/index.ts";
import { LEVEL_NAMES, MODE_NAMES, recipeOf } from "./modes.ts";
import { readPlan } from "./plans.ts";
import { THEME_NAMES } from "./themes.ts";
import { firstRound, OPPONENTS } from "./versus.ts";

/** Passes over a bad value, which `checkLook` then names in the language that this found. */
export function lookInLink(query: URLSearchParams): { language?: Language; theme?: ThemeName } {
  return {
    language: LANGUAGES.find((language) => language === query.get("lang")),
    theme: THEME_NAMES.find((theme) => theme === query.get("theme")),
  };
}

export function checkLook(query: URLSearchParams): void {
  oneOf("lang", query.get("lang") || "en", LANGUAGES);
  oneOf("theme", query.get("theme") || "animals", THEME_NAMES);
}

function versusInLink(query: URLSearchParams, seed: string): VersusRequest {
  const duel = query.get("duel");
  if (duel) return duelRequest(wholeNumber("duel", duel, 1, DUELS.length), seed);
  const opponent = oneOf("opponent", query.get("opponent") || "normal", OPPONENTS);
  return firstRound({
    opponent,
    seed,
    rounds: oneOf("rounds", query.get("rounds") || "1", ["1", "3"]) === "3" ? 3 : 1,
  });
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
  if (mode === "versus") return versusInLink(query, seed);
  if (mode === "marathon") return { mode, seed };
  if (mode === "challenge")
    return { mode, number: wholeNumber("level", query.get("level") || "1", 1, CAMPAIGN.length), seed };
  if (mode !== "classic") return { mode, plan: readPlan(Object.fromEntries(query), seed), seed };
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

function requestValues(request: GameRequest): Record<string, string> {
  switch (request.mode) {
    case "classic":
      return { mode: request.mode, level: request.level };
    case "challenge":
      return { mode: request.mode, level: String(request.number) };
    case "versus":
      return {
        mode: request.mode,
        ...(request.duel ? { duel: String(request.duel) } : { opponent: request.opponent }),
      };
    case "marathon":
      return { mode: request.mode };
    default:
      return { mode: request.mode === "zen" ? "zen" : "custom", ...planValues(recipeOf(request).plan) };
  }
}

/** Opens the same deal on any day, so a daily board goes as a custom one. */
export function queryFor(request: GameRequest): string {
  const { seed } = recipeOf(request);
  return `?${new URLSearchParams({ ...requestValues(request), ...(seed && { seed }) })}`;
}

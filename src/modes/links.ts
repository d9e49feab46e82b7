// Games to and from a link's query.

import { THEME_NAMES } from "../content/themes.ts";
import type { GameRequest } from "../model/game.ts";
import type { Language } from "../model/languages.ts";
import { LANGUAGE_TAG } from "../model/languages.ts";
import type { ThemeName } from "../model/preferences.ts";
import type { ToBeat } from "../model/to-beat.ts";
import { excerpt, InputError, MAX_SEED_LENGTH, oneOf } from "../rules/index.ts";
import { linkQuery } from "./address-text.ts";
import { gameInfo } from "./game-info.ts";
import { MODE_NAMES, modeNamed } from "./index.ts";
import { linkValuesOf, toBeatInLink } from "./to-beat.ts";

/** Passes over a bad value. `checkLook` then names it, once the language that this found has loaded. */
export function lookInLink(query: URLSearchParams): { language?: Language; theme?: ThemeName; festival?: boolean } {
  const tag = query.get("lang") ?? "";
  return {
    language: LANGUAGE_TAG.test(tag) ? tag : undefined,
    theme: THEME_NAMES.find((theme) => theme === query.get("theme")),
    festival: query.get("festival") === "off" ? false : undefined,
  };
}

export function checkLook(query: URLSearchParams, languages: readonly Language[]): void {
  const tag = query.get("lang");
  if (tag && !LANGUAGE_TAG.test(tag)) {
    throw new InputError({ code: "unknownValue", field: "lang", value: excerpt(tag), choices: languages });
  }
  oneOf("theme", query.get("theme") || "animals", THEME_NAMES);
  oneOf("festival", query.get("festival") || "on", ["on", "off"]);
}

/** Returns null where the link names no game. Throws an InputError that names a bad value. */
export function gameInLink(query: URLSearchParams, fresh: { seed: string; date: string }): GameRequest | null {
  const asked = query.get("mode") || (query.has("board") ? "custom" : null);
  if (!asked) return null;
  const mode = modeNamed(oneOf("mode", asked, MODE_NAMES));
  const seed = query.get("seed") || fresh.seed;
  if (seed.length > MAX_SEED_LENGTH) {
    throw new InputError({ code: "valueTooLong", field: "seed", limit: MAX_SEED_LENGTH });
  }
  const toBeat = toBeatInLink(query);
  return { ...mode.fromLink({ query, seed, today: fresh.date }), ...(toBeat && { toBeat }) };
}

/** The query of a link that opens the same deal, with a result to beat if one is given. */
export function queryFor(request: GameRequest, toBeat?: ToBeat): string {
  const { link, seed } = gameInfo(request);
  return linkQuery({ ...link, ...(seed && { seed }), ...(toBeat && linkValuesOf(toBeat)) });
}

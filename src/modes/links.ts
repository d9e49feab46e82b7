// Games to and from a link's query.

import { THEME_NAMES } from "../content/themes.ts";
import type { GameRequest } from "../model/game.ts";
import type { Language } from "../model/languages.ts";
import { LANGUAGES } from "../model/languages.ts";
import type { ThemeName } from "../model/preferences.ts";
import { InputError, MAX_SEED_LENGTH, oneOf } from "../rules/index.ts";
import { gameInfo } from "./game-info.ts";
import { MODE_NAMES, modeNamed } from "./index.ts";

/** Passes over a bad value. `checkLook` then names it, once the language that this found has loaded. */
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

/** Returns null where the link names no game. Throws an InputError that names a bad value. */
export function gameInLink(query: URLSearchParams, fresh: { seed: string; date: string }): GameRequest | null {
  const asked = query.get("mode") || (query.has("board") ? "custom" : null);
  if (!asked) return null;
  const mode = modeNamed(oneOf("mode", asked, MODE_NAMES));
  const seed = query.get("seed") || fresh.seed;
  if (seed.length > MAX_SEED_LENGTH) {
    throw new InputError({ code: "valueTooLong", field: "seed", limit: MAX_SEED_LENGTH });
  }
  return mode.fromLink({ query, seed, today: fresh.date });
}

/** The query of a link that opens the same deal. */
export function queryFor(request: GameRequest): string {
  const { link, seed } = gameInfo(request);
  return `?${new URLSearchParams({ ...link, ...(seed && { seed }) })}`;
}

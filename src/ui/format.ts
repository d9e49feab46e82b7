// Formats times, scores, titles and key names for display.

import type { CampaignLevel } from "../content/campaign/level.ts";
import { campaignLevel } from "../content/campaign/setup.ts";
import type { GameRequest, Ladder } from "../model/game.ts";
import type { Result } from "../model/records.ts";
import type { Ui } from "./context.ts";
import type { Translate } from "./translate.ts";

/** As m:ss. */
export function clockTime(ms: number): string {
  const seconds = Math.floor(ms / 1000);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

/** As m:ss.t */
export function preciseTime(ms: number): string {
  return `${clockTime(ms)}.${Math.floor(ms / 100) % 10}`;
}

/** A score made with relaxed combos is marked with ◇. */
export function markedScore({ score, relaxed }: { score: number; relaxed: boolean }): string {
  return relaxed ? `${score} ◇` : String(score);
}

export function cssColour(hex: number): string {
  return `#${hex.toString(16).padStart(6, "0")}`;
}

export function levelTitle(t: Translate, level: CampaignLevel): string {
  return level.hidden ? t("campaign.hidden") : t("campaign.level", { number: level.number });
}

export function ladderName(t: Translate, ladder: Ladder): string {
  return ladder === "marathon" ? t("modes.marathon.name") : t(`difficulties.${ladder}`);
}

function rivalTitle(t: Translate, { opponent, duel }: Omit<NonNullable<Result["versus"]>, "outcome">): string {
  if (duel) return `${t("modes.challenge.name")} · ${t("versus.duel", { number: duel })}`;
  const rival =
    opponent === "ghost"
      ? t("versus.ghost")
      : opponent === "human"
        ? t("versus.friend")
        : t(`difficulties.${opponent}`);
  return `${t("modes.versus.name")} · ${rival}`;
}

export function gameTitle(t: Translate, game: GameRequest | Result): string {
  if (game.mode === "race") return rivalTitle(t, { opponent: "ghost", duel: null });
  const versus = "opponent" in game ? game : "versus" in game ? game.versus : null;
  if (versus) return rivalTitle(t, versus);
  const number = "number" in game ? game.number : "challenge" in game ? game.challenge?.number : null;
  const ladder = "level" in game && game.level !== "marathon" ? game.level : null;
  const level = number ? levelTitle(t, campaignLevel(number)) : ladder && t(`difficulties.${ladder}`);
  const date = "date" in game ? game.date : null;
  return [t(`modes.${game.mode}.name`), level, date].filter(Boolean).join(" · ");
}

/** `picture` is the face's place in the theme. There is no name until the theme has loaded. */
export function faceName({ state, t }: Ui, picture: number): string | undefined {
  const face = state.faces.at(picture);
  return face && t(`faces.${state.theme}.${face.id}`);
}

const KEY_CAPS: Readonly<Record<string, string>> = {
  ArrowUp: "↑",
  ArrowDown: "↓",
  ArrowLeft: "←",
  ArrowRight: "→",
  Equal: "+",
  Minus: "−",
};

export function keyName(t: Translate, code: string): string {
  if (code === "Space") return t("controls.space");
  if (code === "Enter") return t("controls.enter");
  return KEY_CAPS[code] ?? code.replace(/^(Key|Digit)/, "");
}

// What modes, games and leaderboards are called.
import type { LevelPlace } from "../content/campaign/outline.ts";
import type { GameRequest } from "../model/game.ts";
import type { Opposition } from "../model/players.ts";
import { rankOf } from "../model/ranks.ts";
import type { Result } from "../model/records.ts";
import { gameInfo } from "../modes/game-info.ts";
import { leaderboardOf, modeNamed } from "../modes/index.ts";
import type { GameInfo } from "../modes/mode.ts";
import { levelPlace } from "../progress/campaign.ts";
import type { Leaderboard } from "../progress/leaderboards.ts";
import { dateText } from "./figures.ts";
import type { Translate } from "./translate.ts";

export function modeTitle(t: Translate, name: string): string {
  return t(`modes.${modeNamed(name).name}.name`);
}

export function levelTitle(t: Translate, level: LevelPlace): string {
  return level.hidden ? t("campaign.hidden") : t("campaign.level", { number: level.number });
}

export function leaderboardTitle(
  t: Translate,
  { difficulty, modeName }: Pick<Leaderboard, "difficulty" | "modeName">,
): string {
  return difficulty ? t(`difficulties.${difficulty}`) : modeTitle(t, modeName);
}

/** All that a title can tell of a game, which both its request and its result know. */
type TitleParts = Pick<GameInfo, "modeName" | "difficulty" | "date" | "level" | "riddle" | "opponent"> &
  Readonly<{ duel: number | null; players: number }>;

function opponentTitle(t: Translate, opponent: Opposition): string {
  if (opponent === "online") return t("online.title");
  if (opponent === "ghost") return t("versus.ghost");
  return opponent === "human" ? t("versus.friend") : t("versus.rank", { rank: rankOf(opponent) });
}

function title(
  t: Translate,
  { modeName, difficulty, date, level, riddle, opponent, duel, players }: TitleParts,
): string {
  if (duel) return `${t("modes.challenge.name")} · ${t("versus.duel", { number: duel })}`;
  const details = [
    difficulty && t(`difficulties.${difficulty}`),
    level && levelTitle(t, level),
    riddle && t("riddles.number", { number: riddle }),
    // A line must not break within the date.
    date && dateText(t.language, date, { dateStyle: "medium" }).replaceAll(" ", "\u00a0"),
    opponent && opponentTitle(t, opponent),
    players > 2 && t("versus.players", { count: players }),
  ];
  return [modeTitle(t, modeName), ...details].filter(Boolean).join(" · ");
}

export function gameTitle(t: Translate, request: GameRequest): string {
  const info = gameInfo(request);
  return title(t, { ...info, duel: info.duel?.number ?? null, players: info.players.length });
}

export function resultTitle(t: Translate, result: Result): string {
  const { mode, date, challenge, versus } = result;
  return title(t, {
    modeName: mode,
    difficulty: leaderboardOf(result)?.difficulty ?? null,
    date,
    level: challenge && levelPlace(challenge.number),
    riddle: result.riddle ?? null,
    opponent: versus?.opponent ?? null,
    duel: versus?.duel ?? null,
    players: versus?.placings.length ?? 1,
  });
}

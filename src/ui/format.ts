// Numbers and games as words.
import type { GameRequest } from "../model/game.ts";
import type { Result } from "../model/records.ts";
import type { Texts } from "./texts/index.ts";

/** As m:ss. */
export function clockTime(ms: number): string {
  const seconds = Math.floor(ms / 1000);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

/** As m:ss.t */
export function preciseTime(ms: number): string {
  return `${clockTime(ms)}.${Math.floor(ms / 100) % 10}`;
}

export function markedScore({ score, relaxed }: { score: number; relaxed: boolean }): string {
  return relaxed ? `${score} ◇` : String(score);
}

export function gameTitle(t: Texts, game: GameRequest | Result): string {
  const level = "level" in game && game.level ? t.levels[game.level] : null;
  const date = "date" in game ? game.date : null;
  return [t.modes[game.mode], level, date].filter(Boolean).join(" · ");
}

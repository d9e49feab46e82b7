// Formats times, scores and faces for display.

import { MAX_GAME_FACES } from "../rules/index.ts";
import type { Ui } from "./context.ts";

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

/** `picture` is the face's place in the theme, or past its end for a goal's face. There is no name until the theme has loaded. */
export function faceName({ state, t }: Ui, picture: number): string | undefined {
  if (picture >= MAX_GAME_FACES) return t(`goals.faceNames.${picture - MAX_GAME_FACES}`);
  const face = state.faces.at(picture);
  return face && t(`faces.${state.theme}.${face.id}`);
}

// What a face is called in the theme on screen.

import { MAX_GAME_FACES } from "../rules/index.ts";
import type { Ui } from "./context.ts";

/** `picture` is the face's place in the theme, or past its end for a goal's face. There is no name until the theme has loaded. */
export function faceName({ state, t }: Ui, picture: number): string | undefined {
  if (picture >= MAX_GAME_FACES) return t(`goals.faceNames.${picture - MAX_GAME_FACES}`);
  const face = state.faces.at(picture);
  return face && t(`faces.${state.theme}.${face.id}`);
}

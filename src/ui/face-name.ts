// What a face is called in the theme on screen. A tile of a word pair is called by its own text.

import { MAX_GAME_FACES } from "../rules/index.ts";
import type { Ui } from "./context.ts";

/** `picture` is the face's place in the theme, or past its end for a goal's face. There is no name until the theme has loaded. */
export function faceName({ state, t }: Ui, picture: number): string | undefined {
  const words = state.game?.setup.words;
  if (words) return words.pairs.flat().at(picture);
  if (picture >= MAX_GAME_FACES) return t(`goals.faceNames.${picture - MAX_GAME_FACES}`);
  const face = state.faces.at(picture);
  if (face?.photo) return t("cell.photo", { number: face.photo });
  return face && t(`faces.${state.theme}.${face.id}`);
}

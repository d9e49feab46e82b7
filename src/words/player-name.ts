// A player's name in the reader's language.

import { NAME_PARTS, type PlayerName } from "../model/room.ts";
import type { Translate } from "./translate.ts";

export function nameText(t: Translate, name: PlayerName): string {
  if (typeof name === "string") return name;
  return t("versus.generatedName", {
    adjective: t(`versus.adjectives.${Math.floor(name / NAME_PARTS)}`),
    animal: t(`versus.animals.${name % NAME_PARTS}`),
  });
}

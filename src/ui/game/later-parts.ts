// The parts of the game's screen that no first board shows. use-later-parts.ts downloads them, and their words with them.

import type { Translate } from "../../words/translate.ts";
import type { GameState } from "../state.ts";
import { Breather } from "./breather.tsx";
import { FriendMark } from "./friend-mark.tsx";
import { ReplayControls } from "./replay-controls.tsx";
import { Split } from "./split.tsx";
import { DeadEndVerdict, OutlookVerdict } from "./verdicts.tsx";

function levelName(t: Translate, number: number): string {
  return t(`campaign.levels.${number}.name`);
}

function lessonLine(t: Translate, { name, step }: NonNullable<GameState["lesson"]>): string {
  return t(`lessons.${name}.${step}`);
}

export const LATER_PARTS = {
  Breather,
  ReplayControls,
  Split,
  FriendMark,
  OutlookVerdict,
  DeadEndVerdict,
  levelName,
  lessonLine,
} as const;

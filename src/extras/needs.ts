// Which games need the extras that extras.ts lists.
import type { GameRequest, Rules } from "../model/game.ts";
import { isInFirstChapter } from "../modes/campaign-level.ts";
import { gameInfo } from "../modes/game-info.ts";

/**
 * A plain game is one person's, under the link rule, with no goal, twist, stage or undo, on a board that is all dealt
 * or all painted. A saved game passes its own rules, since its level may have changed since.
 */
export function isPlain(request: GameRequest, savedRules?: Rules): boolean {
  const game = gameInfo(request);
  // The board of a riddle or a later level is itself an extra, so it must not be read.
  if (game.riddle || (game.level && !isInFirstChapter(game.level.number))) return false;
  const { goals, twist, stages, undo } = savedRules ?? game.rules;
  if (game.players.length > 1 || game.fullSet || goals || twist || stages?.length || undo) return false;
  const { rule, shape } = game.plan;
  return !(rule || savedRules?.rule || (shape.includes("?") && /\w/.test(shape)));
}

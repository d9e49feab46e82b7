// Which games need the extras that extras.ts lists.
import type { GameRequest, Rules } from "../model/game.ts";
import { gameInfo } from "../modes/game-info.ts";

/**
 * A plain game is one person's, under the link rule, with no goal, twist, stage or undo, on a board that is all dealt
 * or all painted. A saved game passes its own rules, since its level may have changed since.
 */
export function isPlain(request: GameRequest, savedRules?: Rules): boolean {
  const game = gameInfo(request);
  const { goals, twist, stages, undo } = savedRules ?? game.rules;
  // A riddle's plan is itself an extra, so it must not be read.
  if (game.players.length > 1 || game.riddle || game.fullSet || goals || twist || stages?.length || undo) return false;
  const { rule, shape } = game.plan;
  return !(rule || savedRules?.rule || (shape.includes("?") && /\w/.test(shape)));
}

// Which games need the extras that extras.ts lists.
import type { GameRequest, Rules } from "../../model/game.ts";
import { gameInfo } from "../../modes/game-info.ts";

/**
 * A plain game is one person's, under the link rule, with no goal or twist, on a board that is all dealt or all painted.
 * A saved game passes its own rules, since its level may have changed since.
 */
export function isPlain(request: GameRequest, savedRules?: Rules): boolean {
  const { players, plan, rules, fullSet } = gameInfo(request);
  const mixed = plan.shape.includes("?") && /\w/.test(plan.shape);
  const { rule, goals, twist } = savedRules ?? { ...rules, rule: plan.rule };
  return !(players.length > 1 || rule || goals || twist || fullSet || mixed);
}

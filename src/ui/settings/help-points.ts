// Which points the help makes, so that each is true of the game that it was opened from.
import type { Rules } from "../../model/game.ts";
import type { Translate } from "../../words/translate.ts";

function deadBoardPoint(t: Translate, rules: Rules | null): string {
  if (!rules) return t("help.shuffleInAnyMode");
  if (!rules.rescuesDeadBoards) return t("help.noShuffle");
  return rules.lives === null ? t("help.shuffle") : t("help.lives", { lives: rules.lives });
}

/** `rules` is null in the menu. */
export function helpPoints(t: Translate, rules: Rules | null): string[] {
  const moving = rules?.rule ? [t("push.help.drag"), t("push.help.letGo"), t("push.help.keys")] : [t("help.path")];
  const points = [...moving, t("help.combo"), t("help.spot"), deadBoardPoint(t, rules)];
  if (!rules) return points;
  if (rules.pairBonusMs > 0) points.push(t("help.pairBonus", { seconds: rules.pairBonusMs / 1000 }));
  const seconds = rules.itemPenaltyMs / 1000;
  if (seconds > 0) points.push(rules.undo ? t("help.undoPenalty", { seconds }) : t("help.penalty", { seconds }));
  if (rules.attacks.length > 0) points.push(t("help.attacks"));
  return points;
}

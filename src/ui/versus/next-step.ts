// The large button on the result of a match.

import type { Outcome } from "../../model/placings.ts";
import { computerRank } from "../../model/players.ts";
import { rankAbove } from "../../model/ranks.ts";
import { chosenMatch } from "../../modes/descriptors/versus.ts";
import type { GameInfo } from "../../modes/mode.ts";
import type { Ui } from "../context.ts";
import type { Step } from "../results/result-panel.tsx";
import { rankTitle } from "./names.ts";

/** A win leads on, to the map or up the ladder. Where this returns null, the next step is a rematch. */
export function nextStep({ state, actions, t }: Ui, info: GameInfo, ending: Outcome | "round"): Step | null {
  if (ending === "round") return { name: t("versus.nextRound"), run: actions.nextRound };
  if (ending !== "won") return null;
  if (info.duel) return { name: t("campaign.map"), run: actions.showMap };
  const beaten = computerRank(info.opponent);
  const opponent = beaten && rankAbove(beaten);
  if (!opponent) return null;
  return {
    name: t("versus.nextRank"),
    note: rankTitle(t, opponent),
    run(): void {
      const versus = { ...state.settings.versus, opponent };
      actions.changeSettings({ versus });
      // The match may have come from a link, so its size and length are its own, and not the form's.
      const shape = { rivals: info.players.length - 1, rounds: info.series ? 3 : 1 } as const;
      actions.start(chosenMatch({ ...versus, ...shape }, actions.freshSeed()));
    },
  };
}

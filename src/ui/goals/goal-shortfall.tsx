// Why a level with goals was lost: what was still to be done, and what cost time.
import type { JSX } from "preact";
import type { HudView } from "../../model/view.ts";
import { BURNT_FUSE_MS, type GoalName, goalNames, goalVerdict } from "../../rules/index.ts";
import type { Translate } from "../../words/translate.ts";
import { useUi } from "../context.ts";
import { GoalIcon } from "./goal-icon.tsx";

/** The title of a game that was lost because its goal could no longer be met. Only a chain can be missed like that. */
export function missedGoal(t: Translate, { goals, combo, pairsLeft }: HudView): string | null {
  return goalVerdict(goals, { combo: combo.count, pairsLeft }) === "missed" ? t("goals.short.outOfPairs") : null;
}

/** A goal that had no part in the loss has no line. */
function causesOf(t: Translate, { goals = {}, combo, clock }: HudView): Record<GoalName, string | false | undefined> {
  const { lanterns, keys, firecrackers, orders, chain } = goals;
  const left = lanterns?.places.length ?? 0;
  const shut = keys?.locks.filter(({ open }) => !open).length ?? 0;
  const burnt = firecrackers?.fuses.filter(({ state }) => state === "burnt").length ?? 0;
  const unserved = orders ? orders.guests - orders.served : 0;
  const seconds = (burnt * BURNT_FUSE_MS) / 1000;
  return {
    lanterns: left > 0 && t("goals.short.lanterns", { count: left }),
    keys: shut > 0 && t("goals.short.keys", { count: shut }),
    firecrackers: burnt > 0 && clock.leftMs === 0 && t("goals.short.firecrackers", { count: burnt, seconds }),
    orders: unserved > 0 && t("goals.short.orders", { count: unserved }),
    chain: chain && !chain.reached && t("goals.short.chain", { best: combo.best, hits: chain.hits }),
  };
}

export function GoalShortfall({ hud }: { hud: HudView }): JSX.Element | null {
  const causes = causesOf(useUi().t, hud);
  const names = goalNames(hud.goals).filter((name) => causes[name]);
  if (hud.status.outcome !== "lost" || names.length === 0) return null;
  return (
    <ul class="goal-list">
      {names.map((name) => (
        <li key={name} data-shortfall={name}>
          <GoalIcon name={name} />
          <b>{causes[name]}</b>
        </li>
      ))}
    </ul>
  );
}

// What a level asks for, as a picture and a line for each goal. The level's card shows it.
import type { JSX } from "preact";
import { type GoalName, type Goals, goalNames } from "../../rules/index.ts";
import { useUi } from "../context.ts";
import { GoalIcon } from "./goal-icon.tsx";

function countsIn({ lanterns, keys, firecrackers, orders, chain }: Goals): Record<GoalName, number | undefined> {
  return {
    lanterns: lanterns?.total,
    keys: keys?.locks.length,
    firecrackers: firecrackers?.fuses.length,
    orders: orders?.guests,
    chain: chain?.hits,
  };
}

export function GoalSummary({ goals }: { goals: Goals | undefined }): JSX.Element | null {
  const { t } = useUi();
  if (!goals) return null;
  const counts = countsIn(goals);
  return (
    <ul class="goal-list" aria-label={t("goals.title")}>
      {goalNames(goals).map((name) => (
        <li key={name} data-goal={name}>
          <GoalIcon name={name} />
          <b>{t(`goals.asks.${name}`, { count: counts[name] ?? 0 })}</b>
        </li>
      ))}
    </ul>
  );
}

// The lakeside's page: how many lanterns the player has lit.
import type { JSX } from "preact";
import { useUi } from "../context.ts";
import { Panel } from "../parts/panel.tsx";

export function LakesidePage(): JSX.Element {
  const { state, t } = useUi();
  return (
    <Panel title={t("lakeside.title")}>
      <h3 class="centred">{t("lakeside.count", { count: state.library.summary.totals.lanterns })}</h3>
      <p class="centred">{t("lakeside.rule")}</p>
    </Panel>
  );
}

// The lantern that fills towards a Festival, and the large words that call out what a chain has reached.
import type { JSX } from "preact";
import { milestonesReached } from "../../model/milestones.ts";
import type { HudView } from "../../model/view.ts";
import type { ComboTier } from "../../rules/index.ts";
import type { Translate } from "../../words/translate.ts";
import { useUi } from "../context.ts";
import type { Callout } from "../state.ts";

/** From here on the lantern sways and glows, to say that a Festival is near. */
const NEARLY_FULL = 0.75;

export function FestivalMeter({ festival: { meter, active } }: { festival: HudView["festival"] }): JSX.Element {
  const percent = Math.floor(100 * meter);
  return (
    <div
      class={`festival-meter ${active ? "active" : meter >= NEARLY_FULL ? "near" : ""}`}
      role="progressbar"
      aria-label={useUi().t("festival.meter")}
      aria-valuenow={percent}
      data-hud="festival"
      data-value={percent}
    >
      <div>
        <div style={{ transform: `translate(0, ${100 - percent}%)` }} />
      </div>
    </div>
  );
}

export function praise(t: Translate, { count, tier }: { count: number; tier: ComboTier }): string {
  return t(`hud.comboTiers.${tier + milestonesReached(count)}`);
}

function wordsFor(t: Translate, callout: Callout): string {
  switch (callout.type) {
    case "comboHit":
      return praise(t, callout);
    case "comboEnded":
      return t("festival.chainOf", { count: callout.count });
    case "festivalBegan":
      return t("festival.began");
    case "festivalEnded":
      return t("festival.count", { count: callout.pairs });
  }
}

/** It lies over the HUD, so that it never hides a face. The notices tell a screen reader the same. */
export function CalloutBanner({ callout }: { callout: Callout }): JSX.Element {
  const words = wordsFor(useUi().t, callout);
  return (
    <div class="callout" data-callout={callout.type} aria-hidden="true">
      {/* A new key starts the animation again. */}
      <b key={words}>{words}</b>
    </div>
  );
}

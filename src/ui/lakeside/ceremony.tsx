// The ceremony of an arrival: light gathers at its place in the scenery, and a card names it. It takes no input.
import type { JSX } from "preact";
import type { Reward } from "../../content/lakeside.ts";
import { nextReward } from "../../progress/rewards.ts";
import { useUi } from "../context.ts";
import { RewardPicture, rewardName, Spot } from "./reward.tsx";
import "./ceremony.css";

const SPARKS = Array.from({ length: 14 }, (_, index) => <i key={index} style={{ "--index": index }} />);
/** More than this many further arrivals are counted instead of named. */
const MOST_NAMED = 2;

function Card({ rewards }: { rewards: readonly Reward[] }): JSX.Element {
  const { state, t } = useUi();
  const main = rewards.filter(({ kind }) => kind === "sight").at(-1) ?? rewards[rewards.length - 1];
  const others = rewards.filter((reward) => reward !== main).map((reward) => rewardName(t, reward));
  const { lanterns } = state.library.summary.totals;
  const next = nextReward(lanterns);
  function lastLine(): string {
    if (others.length > MOST_NAMED) return t("lakeside.andMore", { count: others.length });
    if (others.length > 0) return t("lakeside.also", { names: new Intl.ListFormat(state.language).format(others) });
    return next ? t("lakeside.nextAt", { name: rewardName(t, next), count: next.lanterns }) : t("lakeside.complete");
  }
  return (
    <div class="ceremony-card fades-out">
      <div class="ceremony-picture">
        <RewardPicture reward={main} />
        <span class="embers">{SPARKS}</span>
      </div>
      <p>
        <small>{t("lakeside.count", { count: lanterns })}</small> <b>{rewardName(t, main)}</b>{" "}
        <span>{main.kind === "sight" ? t(`lakeside.sights.${main.name}.line`) : t("lakeside.whereToChoose")}</span>{" "}
        <small>{lastLine()}</small>
      </p>
    </div>
  );
}

/** Its live region is always there, because a screen reader tells only of changes in one. */
export function Ceremony(): JSX.Element {
  const rewards = useUi().state.lakeside?.arriving ?? [];
  return (
    <div class={rewards.length > 0 ? "ceremony under-way" : "ceremony"} aria-live="polite">
      {rewards.map(
        ({ kind, name }) =>
          kind === "sight" && (
            <Spot key={name} name={name} class="bloom embers">
              {SPARKS}
            </Spot>
          ),
      )}
      {rewards.length > 0 && <Card rewards={rewards} />}
    </div>
  );
}

// What the lanterns will earn next, beside their count on the menu.
import type { JSX } from "preact";
import { nextReward, progressToNext } from "../../progress/rewards.ts";
import { useUi } from "../context.ts";
import { RewardPicture, rewardName } from "./reward.tsx";
import "./next-up.css";

export function NextUp(): JSX.Element | null {
  const { state, actions, t } = useUi();
  const { lanterns } = state.library.summary.totals;
  const next = nextReward(lanterns);
  // During a ceremony, its card tells what comes next.
  if (!next || state.lakeside?.arriving.length) return null;
  return (
    <button
      type="button"
      class="next-up"
      style={{ "--done": `${progressToNext(lanterns)}turn` }}
      onClick={() => actions.open({ name: "lakeside" })}
    >
      <span class="next-up-ring">
        <RewardPicture reward={next} />
      </span>
      <span>
        <b>{t("lakeside.next", { name: rewardName(t, next) })}</b>{" "}
        {t("lakeside.toGo", { count: next.lanterns - lanterns })}
      </span>
    </button>
  );
}

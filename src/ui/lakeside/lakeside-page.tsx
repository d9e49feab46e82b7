// The lakeside's page: the count, what comes next, and each sight with its place in the scenery below.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { type Reward, SIGHTS } from "../../content/lakeside.ts";
import { nextReward, progressToNext } from "../../progress/rewards.ts";
import { useUi } from "../context.ts";
import { Button } from "../parts/button.tsx";
import { PathIcon } from "../parts/icon.tsx";
import { Panel } from "../parts/panel.tsx";
import { Medallion } from "./medallion.tsx";
import { RewardPicture, rewardName, Spot } from "./reward.tsx";
import "./lakeside.css";

export { LooksPage } from "./looks-page.tsx";

const SEAL_ICON = "M5 21h14M5 17.5V14h5c1-3-1.5-4-1.5-7a3.5 3.5 0 0 1 7 0c0 3-2.5 4-1.5 7h5v3.5z";

function Feature({ reward }: { reward: Reward }): JSX.Element {
  const { state, t } = useUi();
  const { lanterns } = state.library.summary.totals;
  const name = rewardName(t, reward);
  const isNext = reward === nextReward(lanterns);
  const toGo = t("lakeside.toGo", { count: reward.lanterns - lanterns });
  return (
    <div class="lakeside-feature" role="status">
      <RewardPicture reward={reward} />
      <div>
        <h3>{isNext ? t("lakeside.next", { name }) : name}</h3>
        {reward.kind === "sight" && !isNext && <p>{t(`lakeside.sights.${reward.name}.line`)}</p>}
        {isNext && <p>{t("lakeside.rule")}</p>}
        {reward.lanterns > lanterns && (
          <>
            <progress value={isNext ? progressToNext(lanterns) : lanterns / reward.lanterns} aria-label={toGo} />
            <small aria-hidden="true">{toGo}</small>
          </>
        )}
      </div>
    </div>
  );
}

export function LakesidePage(): JSX.Element {
  const { state, actions, t } = useUi();
  const { lanterns } = state.library.summary.totals;
  const [picked, setPicked] = useState<Reward | null>(null);
  const featured = picked ?? nextReward(lanterns) ?? SIGHTS[SIGHTS.length - 1];
  const foot = (
    <>
      <Button icon="eye" onClick={() => actions.open({ name: "lakeView" })}>
        {t("lakeside.view")}
      </Button>
      <Button icon="brush" onClick={() => actions.open({ name: "looks" })}>
        {t("lakeside.looksTitle")}
      </Button>
      <Button icon={<PathIcon path={SEAL_ICON} />} onClick={() => actions.open({ name: "album" })}>
        {t("album.title")}
      </Button>
    </>
  );
  return (
    <>
      {featured.kind === "sight" && (picked || featured.lanterns > lanterns) && (
        <Spot key={featured.name} name={featured.name} class="ringed" />
      )}
      <Panel title={t("lakeside.heading", { count: lanterns })} class="lakeside" foot={foot}>
        <Feature reward={featured} />
        <div class="medallions">
          {SIGHTS.map((sight) => (
            <Medallion
              key={sight.name}
              reward={sight}
              name={rewardName(t, sight)}
              pressed={sight === featured}
              onClick={() => setPicked(sight === picked ? null : sight)}
            >
              {sight.lanterns}
            </Medallion>
          ))}
        </div>
      </Panel>
    </>
  );
}

/** Nothing but the scenery, and the way back. */
export function LakeViewPage(): JSX.Element {
  const { state, actions, t } = useUi();
  const arrived = SIGHTS.filter(({ lanterns }) => lanterns <= state.library.summary.totals.lanterns);
  return (
    <div class="lake-view">
      <Button icon="back" label={t("buttons.back")} preselected onClick={actions.back} />
      <div class="visually-hidden">
        <h2>{t("lakeside.title")}</h2>
        {arrived.map(({ name }) => (
          <p key={name}>{t(`lakeside.sights.${name}.line`)}</p>
        ))}
      </div>
    </div>
  );
}

// The level map: a row of level and duel buttons for each chapter.
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { CHAPTER_NAMES, CHAPTER_SCENERY } from "../../content/sceneries.ts";
import type { DuelProgress, LevelProgress } from "../../progress/campaign.ts";
import { currentLevel } from "../../progress/campaign.ts";
import { useUi } from "../context.ts";
import { cssColour } from "../format.ts";
import { Icon } from "../parts/icon.tsx";
import { Panel } from "../parts/panel.tsx";
import { Star, Stars } from "../parts/stars.tsx";
import { levelTitle } from "../titles.ts";

function LevelButton({
  progress: { level, open, stars, best },
  current,
}: {
  progress: LevelProgress;
  current: boolean;
}): JSX.Element {
  const { actions, t } = useUi();
  const button = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => void (current && button.current?.scrollIntoView({ block: "center" })), [current]);
  const details = open
    ? [
        t(`campaign.levels.${level.number}.name`),
        t("campaign.stars", { count: stars }),
        best > 0 && t("campaign.best", { score: best }),
      ]
    : [t("campaign.closed")];
  const label = [levelTitle(t, level), ...details].filter(Boolean).join(", ");
  return (
    <li>
      <button
        ref={button}
        type="button"
        class={`lantern ${level.hidden ? "hidden-level" : ""}`}
        disabled={!open}
        aria-label={label}
        title={label}
        aria-current={current}
        data-preselected={current || undefined}
        onClick={() => actions.open({ name: "level", number: level.number })}
      >
        <b>{level.hidden ? <Icon name="lotus" /> : level.number}</b>
        {open ? <Stars count={stars} /> : <Icon name="lock" />}
        <small>{best > 0 ? best : ""}</small>
      </button>
    </li>
  );
}

function DuelButton({ progress: { duel, open, won } }: { progress: DuelProgress }): JSX.Element {
  const { actions, t } = useUi();
  const details = open ? [t(`campaign.rivals.${duel.number}`), won && t("versus.duelWon")] : [t("campaign.closed")];
  const label = [t("versus.duel", { number: duel.number }), ...details].filter(Boolean).join(", ");
  return (
    <li>
      <button
        type="button"
        class="lantern duel"
        disabled={!open}
        aria-label={label}
        title={label}
        onClick={() => actions.open({ name: "duel", number: duel.number })}
      >
        <b>
          <Icon name="swords" />
        </b>
        {open ? <Star won={won} /> : <Icon name="lock" />}
      </button>
    </li>
  );
}

export function MapPage(): JSX.Element {
  const { state, t } = useUi();
  const { campaign, duels } = state.library;
  const current = currentLevel(campaign);
  return (
    <Panel title={t("modes.challenge.name")} size="wide">
      {CHAPTER_NAMES.map((chapter) => {
        const levels = campaign.filter(({ level, open }) => level.chapter === chapter && (open || !level.hidden));
        const [zenith, middle, horizon] = CHAPTER_SCENERY[chapter].skies[0].map(cssColour);
        return (
          <section
            key={chapter}
            class="chapter"
            style={{ "--zenith": zenith, "--middle": middle, "--horizon": horizon }}
          >
            <h3>
              {t(`campaign.chapters.${chapter}`)}
              <small>
                <Star won /> {levels.reduce((sum, { stars }) => sum + stars, 0)} / {levels.length * 3}
              </small>
            </h3>
            <ol>
              {levels.map((progress) => (
                <LevelButton
                  key={progress.level.number}
                  progress={progress}
                  current={progress.level.number === current}
                />
              ))}
              {duels.map(
                (progress) => progress.duel.chapter === chapter && <DuelButton key={chapter} progress={progress} />,
              )}
            </ol>
          </section>
        );
      })}
    </Panel>
  );
}

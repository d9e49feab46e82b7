// The strips for what only some games have: a target score, stages, lives, sliding tiles and a lesson.

import type { JSX } from "preact";
import { LESSONS } from "../../content/lessons.ts";
import { campaignLevel } from "../../modes/campaign-level.ts";
import { useUi } from "../context.ts";
import { offersSkip } from "../first-minute.ts";
import { Button } from "../parts/button.tsx";
import { Icon } from "../parts/icon.tsx";
import { ShiftIcon } from "../parts/shift-icon.tsx";
import type { GameState } from "../state.ts";
import { StarBar } from "./star-bar.tsx";
import { useLaterParts } from "./use-later-parts.ts";

export function FactsStrip({ game }: { game: GameState }): JSX.Element | null {
  const { t } = useUi();
  const { hud, setup, camera } = game;
  const { rules } = setup;
  const { level } = game.info;
  const { lives, stage } = hud.status;
  if (!level && hud.shift === "none" && rules.stages.length === 0) return null;
  const stages = rules.stages.length + 1;
  const stageName = rules.winsAtTimeOut
    ? t("hud.boardNumber", { board: stage + 1 })
    : rules.stages.at(0)?.fresh
      ? t("campaign.board", { board: stage + 1, boards: stages })
      : t("campaign.wave", { wave: stage + 1, waves: stages });
  return (
    <div class={game.info.pace === "standard" ? "strip facts with-goal" : "strip facts"}>
      {level && <StarBar level={campaignLevel(level.number)} game={game} />}
      {/* The guests of a board that refills have a count of their own. */}
      {rules.stages.length > 0 && !hud.goals?.orders && (
        <b data-hud="stage" data-value={stage + 1}>
          {stageName}
        </b>
      )}
      {lives !== null && (
        <b
          class="lives"
          key={lives}
          role="img"
          aria-label={t("campaign.lives", { count: lives })}
          data-hud="lives"
          data-value={lives}
        >
          <Icon name="heart" /> {lives}
        </b>
      )}
      {hud.shift !== "none" && (
        <span class="tag shift" role="img" aria-label={t(`shifts.${hud.shift}`)} title={t(`shifts.${hud.shift}`)}>
          <ShiftIcon shift={hud.shift} turned={camera?.turned} />
        </span>
      )}
      {hud.reward && (
        <span
          class="reward"
          role="img"
          aria-label={t("campaign.reward", { item: t(`items.${hud.reward.item}`), hits: hud.reward.hits })}
          title={t("campaign.reward", { item: t(`items.${hud.reward.item}`), hits: hud.reward.hits })}
          style={{ "--left": hud.reward.hits }}
        >
          <Icon name={hud.reward.item} />
        </span>
      )}
    </div>
  );
}

export function longest(texts: readonly string[]): string {
  return texts.reduce((held, text) => (text.length > held.length ? text : held));
}

export function LessonStrip({ lesson }: { lesson: NonNullable<GameState["lesson"]> }): JSX.Element {
  const { state, actions, t } = useUi();
  const isFirst = lesson.name === "links";
  const later = useLaterParts(!isFirst);
  const lines = Array.from({ length: LESSONS[lesson.name].length + 1 }, (_, step) =>
    isFirst ? t(`lessons.links.${step}`) : (later?.lessonLine(t, { ...lesson, step }) ?? ""),
  );
  return (
    <div class="strip lesson">
      <div role="note" aria-live="polite" data-longest={longest(lines)}>
        <p key={lesson.step}>{lines[lesson.step]}</p>
      </div>
      {offersSkip(state) && <Button onClick={actions.skipGame}>{t("buttons.skip")}</Button>}
    </div>
  );
}

// What stands on the map: the lanterns of levels, the rivals, and the clues to hidden levels.
import type { ComponentChildren, JSX } from "preact";
import { CAMPAIGN } from "../../content/campaign/index.ts";
import type { MapPoint } from "../../content/campaign/map-layout.ts";
import type { LevelPlace } from "../../content/campaign/outline.ts";
import { levelGoals } from "../../modes/level-goals.ts";
import type { DuelProgress, LevelProgress } from "../../progress/campaign.ts";
import { goalNames } from "../../rules/index.ts";
import { levelTitle } from "../../words/titles.ts";
import { useUi } from "../context.ts";
import { useInnerCursor } from "../focus-by-direction.ts";
import { GoalIcon } from "../goals/goal-icon.tsx";
import { Icon } from "../parts/icon.tsx";
import { Star, Stars } from "../parts/stars.tsx";
import { RivalFace } from "../rivals/rival-face.tsx";
import type { Page } from "../state.ts";
import { stepFromStop } from "./map-focus.ts";

const placed = ([x, y]: MapPoint): Record<string, number> => ({ "--x": x, "--y": y });

type StopProps = {
  at: MapPoint;
  kind: "main" | "side" | "secret" | "duel";
  title: string;
  /** What its name goes on to say once it is open. */
  details: readonly (string | false)[];
  open: boolean;
  current?: boolean;
  page: Page;
  children: ComponentChildren;
};

function Stop({ at, kind, title, details, open, current, page, children }: StopProps): JSX.Element {
  const { actions, t } = useUi();
  const button = useInnerCursor<HTMLButtonElement>((down, across): boolean =>
    stepFromStop(button.current, down, across),
  );
  const label = [title, ...(open ? details : [t("campaign.closed")])].filter(Boolean).join(", ");
  return (
    <li style={placed(at)}>
      <button
        ref={button}
        type="button"
        class="stop"
        data-kind={kind}
        disabled={!open}
        aria-label={label}
        title={label}
        aria-current={current}
        data-preselected={current || undefined}
        onClick={() => actions.open(page)}
      >
        {children}
      </button>
    </li>
  );
}

export function LevelStop({
  progress,
  at,
  current,
}: {
  progress: LevelProgress;
  at: MapPoint;
  current?: boolean;
}): JSX.Element {
  const { t } = useUi();
  const { level, open, stars, best } = progress;
  const goals = goalNames(levelGoals(CAMPAIGN[level.number - 1]) ?? {});
  const details = [
    t(`campaign.levels.${level.number}.name`),
    ...goals.map((name) => t(`goals.names.${name}`)),
    t("campaign.stars", { count: stars }),
    best > 0 && t("campaign.best", { score: best }),
  ];
  return (
    <Stop
      at={at}
      kind={level.hidden ? "secret" : level.side ? "side" : "main"}
      title={levelTitle(t, level)}
      details={details}
      open={open}
      current={current}
      page={{ name: "level", number: level.number }}
    >
      {goals.length > 0 && (
        <span class="goal-badges">
          {goals.map((name) => (
            <GoalIcon key={name} name={name} />
          ))}
        </span>
      )}
      <b>{level.hidden ? <Icon name="lotus" /> : level.number}</b>
      <span class="plate">{open ? <Stars count={stars} /> : <Icon name="lock" />}</span>
    </Stop>
  );
}

export function DuelStop({ progress: { duel, open, won }, at }: { progress: DuelProgress; at: MapPoint }): JSX.Element {
  const { t } = useUi();
  const { number } = duel;
  const name = t(`campaign.rivals.${number}`);
  return (
    <Stop
      at={at}
      kind="duel"
      title={t("versus.duel", { number })}
      details={[name, won && t("versus.duelWon")]}
      open={open}
      page={{ name: "duel", number }}
    >
      <RivalFace duel={number} mood={won ? "pleased" : "calm"} />
      <span class="plate">
        {won ? <Star won /> : <Icon name={open ? "swords" : "lock"} />} {name}
      </span>
    </Stop>
  );
}

export function Clue({ level: { number, hidden }, at }: { level: LevelPlace; at: MapPoint }): JSX.Element | undefined {
  const { t } = useUi();
  return (
    hidden && (
      <li class="clue" style={placed(at)}>
        <Icon name="lotus" />
        <p>{t(`campaign.clues.${number}`, { level: hidden.after })}</p>
      </li>
    )
  );
}

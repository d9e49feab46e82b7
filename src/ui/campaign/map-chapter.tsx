// One chapter of the map: its landscape, its main road and its side path, with what stands on them.
import type { JSX } from "preact";
import {
  CHAPTER_HEIGHT,
  CHAPTER_WIDTH,
  MAP_LAYOUT,
  roadCourse,
  sideCourse,
} from "../../content/campaign/map-layout.ts";
import type { ChapterName } from "../../model/preferences.ts";
import { currentLevel, isOnMainRoad, type LevelProgress } from "../../progress/campaign.ts";
import { useUi } from "../context.ts";
import { Star } from "../parts/stars.tsx";
import { curveThrough } from "./curve.ts";
import { Clue, DuelStop, LevelStop } from "./map-stops.tsx";

const openCount = (levels: readonly LevelProgress[]): number => levels.filter(({ open }) => open).length;

/** Lights the two ways as far as the player has come. Each course has one point before its first level. */
function Trail({
  chapter,
  road,
  side,
}: {
  chapter: ChapterName;
  road: LevelProgress[];
  side: LevelProgress[];
}): JSX.Element {
  const layout = MAP_LAYOUT[chapter];
  const isPassed = road.every(({ stars }) => stars > 0);
  return (
    <svg class="trail" viewBox={`0 0 ${CHAPTER_WIDTH} ${CHAPTER_HEIGHT}`} aria-hidden="true">
      <path d={curveThrough(roadCourse(layout), isPassed ? undefined : openCount(road))} />
      <path class="side-trail" d={curveThrough(sideCourse(layout), openCount(side))} />
    </svg>
  );
}

export function MapChapter({ chapter, sky }: { chapter: ChapterName; sky: string }): JSX.Element {
  const { state, t } = useUi();
  const { campaign, duels } = state.library;
  const layout = MAP_LAYOUT[chapter];
  const levels = campaign.filter(({ level }) => level.chapter === chapter);
  const road = levels.filter(({ level }) => isOnMainRoad(level));
  const side = levels.filter(({ level }) => level.side);
  const secret = levels.find(({ level }) => level.hidden);
  const known = levels.filter(({ level, open }) => open || !level.hidden);
  const stars = known.reduce((sum, each) => sum + each.stars, 0);
  const current = currentLevel(campaign);
  return (
    <section class="chapter" style={{ "--sky": sky }} aria-label={t(`campaign.chapters.${chapter}`)}>
      <img src={new URL(`../../../assets/map/${chapter}.svg`, import.meta.url).href} alt="" draggable={false} />
      <Trail chapter={chapter} road={road} side={side} />
      <h3>
        {t(`campaign.chapters.${chapter}`)}
        <small>
          <Star won /> {stars} / {known.length * 3}
        </small>
      </h3>
      <ol data-way="road" aria-label={t("campaign.mainRoad")}>
        {road.map((progress, index) => (
          <LevelStop
            key={index}
            progress={progress}
            at={layout.road[index]}
            current={progress.level.number === current}
          />
        ))}
        {duels.map(
          (progress) =>
            progress.duel.chapter === chapter && <DuelStop key={chapter} progress={progress} at={layout.rival} />,
        )}
        {secret?.open && layout.secret && <LevelStop progress={secret} at={layout.secret} />}
        {secret?.open === false && layout.secret && <Clue level={secret.level} at={layout.secret} />}
      </ol>
      <ol data-way="side" aria-label={t("campaign.sidePath")}>
        {side.map((progress, index) => (
          <LevelStop key={index} progress={progress} at={layout.sidePath[index]} />
        ))}
      </ol>
    </section>
  );
}

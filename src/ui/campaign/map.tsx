// The campaign's map: a long painting, through which the road runs from chapter to chapter.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { CHAPTER_HEIGHT, CHAPTER_OVERLAP, CHAPTER_WIDTH } from "../../content/campaign/map-layout.ts";
import { CHAPTER_NAMES, CHAPTER_SCENERY } from "../../content/sceneries.ts";
import type { ChapterName } from "../../model/preferences.ts";
import { useUi } from "../context.ts";
import { cssColour } from "../css-colour.ts";
import { Panel } from "../parts/panel.tsx";
import { MapChapter } from "./map-chapter.tsx";
import { bringIntoView, useMapScrolling } from "./map-scrolling.ts";

const DIMENSIONS = { "--across": CHAPTER_WIDTH, "--down": CHAPTER_HEIGHT, "--overlap": CHAPTER_OVERLAP };

/** The colour of a chapter's sky, which also stands in for its picture until that has loaded. */
const skyOf = (chapter: ChapterName): string => cssColour(CHAPTER_SCENERY[chapter].skies[0][1]);

export function MapPage(): JSX.Element {
  const { t } = useUi();
  const scroller = useMapScrolling();
  const [inView, setInView] = useState(0);

  function noteChapterInView({ currentTarget: map }: { currentTarget: HTMLElement }): void {
    setInView(Math.floor((CHAPTER_NAMES.length * (map.scrollLeft + map.clientWidth / 2)) / map.scrollWidth));
  }

  const tabs = CHAPTER_NAMES.map((chapter, index) => (
    <button
      key={chapter}
      type="button"
      class="chapter-tab"
      style={{ "--sky": skyOf(chapter) }}
      aria-label={t("campaign.chapter", { number: index + 1, name: t(`campaign.chapters.${chapter}`) })}
      aria-current={index === inView}
      onClick={() => bringIntoView(scroller.current?.children[index], "glide")}
    >
      <b>{index + 1}</b>
      <span>{t(`campaign.chapters.${chapter}`)}</span>
    </button>
  ));
  return (
    <Panel title={t("modes.challenge.name")} class="map" foot={tabs}>
      <div ref={scroller} class="map-scroller" style={DIMENSIONS} onScroll={noteChapterInView}>
        {CHAPTER_NAMES.map((chapter) => (
          <MapChapter key={chapter} chapter={chapter} sky={skyOf(chapter)} />
        ))}
      </div>
    </Panel>
  );
}

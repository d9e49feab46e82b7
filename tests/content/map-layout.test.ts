// The map has a place for everything that the campaign holds.
import { expect, test } from "vitest";
import { CAMPAIGN } from "../../src/content/campaign/index.ts";
import { FORK, MAP_LAYOUT } from "../../src/content/campaign/map-layout.ts";
import { CHAPTER_NAMES } from "../../src/content/sceneries.ts";
import { isOnMainRoad, sidePath } from "../../src/progress/campaign.ts";

test.each(CHAPTER_NAMES)("the map of %s has a place for each level, and forks where the side path opens", (chapter) => {
  const layout = MAP_LAYOUT[chapter];
  const levels = CAMPAIGN.filter((level) => level.chapter === chapter);
  const road = levels.filter(isOnMainRoad);
  expect(layout.road).toHaveLength(road.length);
  expect(layout.sidePath).toHaveLength(sidePath(chapter).length);
  expect(levels.filter(({ hidden }) => hidden)).toHaveLength(layout.secret ? 1 : 0);
  expect(sidePath(chapter)[0].side.after).toBe(road[FORK].number);
});

// Where things lie on the campaign's map. scripts/art/map paints the landscapes round these points, so run `npm run art`
// after changing one.
import type { ChapterName } from "../../model/preferences.ts";

/** In the units of a chapter's picture, from its top left corner. */
export type MapPoint = readonly [x: number, y: number];

export const CHAPTER_WIDTH = 1800;
export const CHAPTER_HEIGHT = 1000;
/** A picture reaches this far to the left of its chapter, and fades in over the one before. */
export const CHAPTER_OVERLAP = 140;
/** The road crosses from each chapter into the next at this height. */
export const BORDER_ROAD_Y = 720;

export type ChapterLayout = Readonly<{
  /** The places of the main road's levels, and of the side path's, in the order of play. */
  road: readonly MapPoint[];
  sidePath: readonly MapPoint[];
  rival: MapPoint;
  /** The place of the hidden level, and of the clue to it. */
  secret?: MapPoint;
}>;

/** The index of the place on the road at which the side path branches off. */
export const FORK = 1;

// biome-ignore format: a row for each path
export const MAP_LAYOUT: Readonly<Record<ChapterName, ChapterLayout>> = {
  blossom: {
    road: [[190, 770], [400, 670], [620, 780], [850, 690], [1130, 700], [1490, 660]],
    sidePath: [[450, 520], [580, 450], [720, 490], [860, 440], [1130, 450], [1260, 500], [1390, 440], [1520, 410]],
    rival: [1330, 790],
  },
  gorge: {
    road: [[190, 700], [410, 650], [600, 725], [830, 690], [1210, 680], [1500, 640]],
    sidePath: [[400, 490], [520, 410], [660, 450], [810, 400], [1200, 390], [1320, 460], [1440, 400], [1540, 320]],
    rival: [1400, 800],
    secret: [770, 858],
  },
  snow: {
    road: [[190, 750], [420, 690], [660, 770], [900, 670], [1150, 720], [1500, 660]],
    sidePath: [[480, 540], [620, 500], [760, 530], [890, 460], [1030, 490], [1160, 420], [1300, 440], [1430, 370]],
    rival: [1360, 810],
  },
  mist: {
    road: [[200, 730], [430, 680], [670, 725], [920, 680], [1140, 750], [1500, 660]],
    sidePath: [[490, 530], [630, 480], [770, 530], [910, 470], [1050, 530], [1190, 490], [1330, 530], [1470, 470]],
    rival: [1360, 830],
    secret: [820, 860],
  },
  festival: {
    road: [[190, 740], [420, 690], [660, 728], [900, 695], [1140, 740], [1520, 700]],
    sidePath: [[470, 530], [590, 450], [730, 480], [860, 430], [1000, 470], [1130, 420], [1260, 460], [1380, 400]],
    rival: [1340, 810],
    secret: [770, 865],
  },
};

/** The main road's course. It runs level for the length of an overlap, where two pictures both show it. */
export function roadCourse({ road }: ChapterLayout): MapPoint[] {
  const ends = [CHAPTER_WIDTH - CHAPTER_OVERLAP / 2, CHAPTER_WIDTH].map((x): MapPoint => [x, BORDER_ROAD_Y]);
  return [[0, BORDER_ROAD_Y], ...road, ...ends];
}

export function sideCourse({ road, sidePath }: ChapterLayout): MapPoint[] {
  return [road[FORK], ...sidePath];
}

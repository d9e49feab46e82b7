// Puts together the picture of one chapter of the campaign's map.
import {
  BORDER_ROAD_Y,
  CHAPTER_HEIGHT,
  CHAPTER_OVERLAP,
  MAP_LAYOUT,
  roadCourse,
  sideCourse,
} from "../../../src/content/campaign/map-layout.ts";
import { CHAPTER_NAMES, CHAPTER_SCENERY } from "../../../src/content/sceneries.ts";
import type { ChapterName } from "../../../src/model/preferences.ts";
import { cssColour } from "../../../src/ui/css-colour.ts";
import { element, filled, linearGradient, type Point, svgDocument, transformed } from "../svg.ts";
import { type Area, Brush } from "./brush.ts";
import { blossom } from "./chapters/blossom.ts";
import { festival } from "./chapters/festival.ts";
import { gorge } from "./chapters/gorge.ts";
import { mist } from "./chapters/mist.ts";
import { snow } from "./chapters/snow.ts";
import type { Painter } from "./scene.ts";
import { cloud } from "./sky.ts";
import { LEFT, RIGHT } from "./terrain.ts";

const PAINTERS: Readonly<Record<ChapterName, Painter>> = { blossom, gorge, snow, mist, festival };

const WIDTH = RIGHT - LEFT;
const WHOLE = `M${LEFT} 0H${RIGHT}V${CHAPTER_HEIGHT}H${LEFT}Z`;

/** A tree that stood where two pictures overlap would look like a ghost. */
const BORDERS: readonly Area[] = [
  [LEFT, 0, 30, Infinity],
  [RIGHT - CHAPTER_OVERLAP, 0, RIGHT, Infinity],
];

/** The picture is clear at its left edge, and solid where its chapter begins. */
function fadingIn(...layers: string[]): string {
  const ramp = linearGradient(
    "ramp",
    [
      [0, "#000"],
      [CHAPTER_OVERLAP / WIDTH, "#fff"],
    ],
    "across",
  );
  const mask = element("mask", { id: "edge" }, filled(WHOLE, "url(#ramp)"));
  return ramp + mask + element("g", { mask: "url(#edge)" }, ...layers);
}

/** Mist and clouds lie over the place where two landscapes melt into each other. */
function borderMist(brush: Brush): string {
  const colour = "#f0e4e8";
  return [
    brush.glow([0, 480], -2 * LEFT, 560, colour, 0.5),
    brush.glow([-30, 930], -2 * LEFT - 60, 380, colour, 0.35),
    cloud(brush, [-20, 470], 0.75, colour, 0.8),
    cloud(brush, [-40, 570], -0.5, colour, 0.7),
    cloud(brush, [-10, 900], 0.8, colour, 0.75),
  ].join("");
}

export function landscape(chapter: ChapterName): string {
  const layout = MAP_LAYOUT[chapter];
  const brush = new Brush(chapter);
  const main: Point[] = [[LEFT, BORDER_ROAD_Y], ...roadCourse(layout)];
  const side = sideCourse(layout);
  const places = [layout.rival, ...(layout.secret ? [layout.secret] : [])].map(
    ([x, y]): Area => [x - 130, y - 60, x + 130, y + 140],
  );
  const layers = PAINTERS[chapter]({
    brush,
    main,
    side,
    clearOf: (...areas) => ({ courses: [main, side], areas: [...BORDERS, ...places, ...areas] }),
  });
  const [zenith, middle, horizon] = CHAPTER_SCENERY[chapter].skies[0].map(cssColour);
  const sky = filled(WHOLE, brush.wash([0, zenith], [0.22, middle], [0.44, horizon]));
  const mistAtBorder = chapter === CHAPTER_NAMES[0] ? "" : borderMist(brush);
  const picture = transformed(`translate(${-LEFT})`, fadingIn(sky, ...layers), mistAtBorder);
  // The definitions are complete only once everything has been painted.
  return svgDocument(WIDTH, CHAPTER_HEIGHT, 1, brush.definitions + picture);
}

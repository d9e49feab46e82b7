// Mountains, land, water and roads.
import { CHAPTER_HEIGHT, CHAPTER_OVERLAP, CHAPTER_WIDTH } from "../../../src/content/campaign/map-layout.ts";
import { curveThrough } from "../../../src/ui/campaign/curve.ts";
import { blade } from "../shapes.ts";
import { element, faded, filled, type Point, stroked } from "../svg.ts";
import type { Area, Brush } from "./brush.ts";

export const LEFT = -CHAPTER_OVERLAP;
export const RIGHT = CHAPTER_WIDTH;
export const EVERYWHERE: Area = [LEFT, 0, RIGHT, CHAPTER_HEIGHT];

/** A mountain is `top` at its summit and `foot` where it sinks into the mist. `light` catches its left side. */
export type Rock = Readonly<{
  top: string;
  foot: string;
  light: string;
  ink: string;
  shape: "dome" | "tower" | "spire";
}>;

/** The height of each shape from 0 to 1, at a distance from its middle that also runs from 0 to 1. */
const PROFILES: Readonly<Record<Rock["shape"], (distance: number) => number>> = {
  dome: (distance) => (1 - distance ** 2) ** 1.4,
  tower: (distance) => (1 - distance ** 3.2) ** 1.7,
  spire: (distance) => (1 - distance) ** 1.15,
};

const OUTLINE_STEPS = 13;

const polygon = (points: readonly Point[]): string => `M${points.map((point) => point.map(Math.round)).join(" ")}Z`;

/** It stands on the middle of its base. */
export function peak(brush: Brush, [x, base]: Point, width: number, height: number, rock: Rock): string {
  const lean = brush.between(-0.12, 0.12) * width;
  const outline = Array.from({ length: 2 * OUTLINE_STEPS + 1 }, (_, step): Point => {
    const across = step / OUTLINE_STEPS - 1;
    const up = PROFILES[rock.shape](Math.abs(across)) * brush.between(0.95, 1);
    return [x + (across * width) / 2 + lean * up + brush.between(-0.012, 0.012) * width, base - up * height];
  });
  const [summitX, summitY] = outline[OUTLINE_STEPS];
  const spine = [0.15, 0.3, 0.45, 0.6, 0.8, 1].map(
    (down, index): Point => [
      summitX + width * ((index % 2 ? 0.03 : -0.06) - down * brush.between(0, 0.14)),
      summitY + down * height,
    ],
  );
  // The strokes that a painter drags down from the ridge to show the folds of the rock.
  const folds = outline.slice(4, -4).map(([ridgeX, ridgeY]) => {
    const start = ridgeY + brush.between(0.03, 0.25) * (base - ridgeY);
    const length = brush.between(0.2, 0.55) * (base - start);
    const outward = ((ridgeX - summitX) / height) * length * 0.45;
    return blade(
      [ridgeX, start],
      [ridgeX + outward, start + length],
      brush.between(2, 7),
      brush.between(-4, 4),
      rock.ink,
    );
  });
  return [
    filled(polygon(outline), brush.wash([0, rock.top], [0.8, rock.foot], [1, rock.foot, 0])),
    filled(
      polygon([...outline.slice(0, OUTLINE_STEPS + 1), ...spine]),
      brush.wash([0, rock.light, 0.75], [0.75, rock.light, 0]),
    ),
    faded(0.22, ...folds),
  ].join("");
}

/** A row of peaks across the whole picture, with the lower ones in front. */
export function range(brush: Brush, base: number, count: number, heights: Point, width: number, rock: Rock): string {
  const gap = (RIGHT - LEFT) / (count - 1);
  return Array.from({ length: count }, (_, index) => ({
    x: LEFT + (index + brush.between(-0.4, 0.4)) * gap,
    height: brush.between(...heights),
  }))
    .sort((first, second) => second.height - first.height)
    .map(({ x, height }) => peak(brush, [x, base], width * brush.between(0.8, 1.25), height, rock))
    .join("");
}

export function mistBand(brush: Brush, y: number, colour: string, opacity: number): string {
  return brush
    .pointsIn([LEFT, y - 20, RIGHT, y + 20], 9)
    .map((centre) => brush.glow(centre, 900, 130, colour, opacity))
    .join("");
}

/** Everything under the crest, down to the bottom of the picture. It is `top` at the crest and `deep` soon below it. */
export function land(brush: Brush, crest: readonly Point[], top: string, deep: string, rim: string): string {
  const line = curveThrough(crest);
  const paint = brush.wash([0, top], [0.55, deep]);
  return filled(`${line}V${CHAPTER_HEIGHT}H${crest[0][0]}Z`, paint) + faded(0.5, stroked(line, rim, 3));
}

/** A crest that rolls across the whole picture. */
export function rolling(brush: Brush, y: number, swell: number): Point[] {
  return Array.from({ length: 11 }, (_, index) => [
    LEFT + ((RIGHT - LEFT) * index) / 10,
    Math.round(y + (index % 2 ? swell : -swell) * brush.between(0.3, 1)),
  ]);
}

/** Low swells that give flat ground some relief. */
export function knolls(brush: Brush, area: Area, count: number, colour: string): string {
  const knoll = filled("M-130 30C-80 0-50-22-6-22S80 4 130 30Z", brush.wash([0, colour, 0.55], [0.85, colour, 0]));
  return brush
    .pointsIn(area, count)
    .map((point) => brush.stamp(knoll, point, brush.between(0.6, 1.4)))
    .join("");
}

export function water(brush: Brush, shore: string, far: string, near: string, bank: string): string {
  return stroked(shore, bank, 12) + filled(shore, brush.wash([0, far], [1, near]));
}

export function ripples(brush: Brush, area: Area, count: number, colour: string, opacity = 0.5): string {
  const lines = brush.pointsIn(area, count).map(([x, y]) => {
    const half = brush.between(10, 34);
    return blade([x - half, y], [x + half, y], 3, 0, colour);
  });
  return faded(opacity, ...lines);
}

export function waterfall(brush: Brush, [x, top]: Point, bottom: number, width: number): string {
  const [left, right] = [x - width / 2, x + width / 2];
  const streaks = brush
    .pointsIn([left, top, right, bottom - 50], 12)
    .map(([streakX, y]) => blade([streakX, y], [streakX, y + 60], 3, 0, "#fff"));
  return [
    filled(
      `M${left + 6} ${top}H${right - 6}L${right + 6} ${bottom}H${left - 6}Z`,
      brush.wash([0, "#d8f0f8", 0], [0.15, "#bfe2f2"], [1, "#f4fbff"]),
    ),
    ...streaks,
    brush.glow([x, bottom], width * 5, 70, "#fff", 0.9),
  ].join("");
}

function dashed(d: string, stroke: string, width: number, dashes: string): string {
  return element("path", { d, fill: "none", stroke, "stroke-width": width, "stroke-dasharray": dashes });
}

/** `joints` is the length of a paving stone or a plank. */
export type Paving = Readonly<{ face: string; edge: string; joints: number }>;

export function road(course: readonly Point[], width: number, { face, edge, joints }: Paving): string {
  const line = curveThrough(course);
  const below = curveThrough(course.map(([x, y]) => [x, y + 6]));
  return [
    faded(0.25, stroked(below, "#080a1c", width + 18)),
    stroked(below, edge, width + 4),
    stroked(line, face, width),
    faded(0.35, dashed(line, edge, width, `2 ${joints}`)),
  ].join("");
}

/** Each is a picture, and the place where it stands. */
export type Standing = readonly [picture: string, place: Point];

/** Draws things from the back to the front. */
export function inDepth(things: readonly Standing[]): string {
  return [...things]
    .sort(([, first], [, second]) => first[1] - second[1])
    .map(([picture]) => picture)
    .join("");
}

function distanceToCourse([x, y]: Point, course: readonly Point[]): number {
  const distances = course.slice(1).map(([endX, endY], index) => {
    const [startX, startY] = course[index];
    const [dx, dy] = [endX - startX, endY - startY];
    const along = Math.min(1, Math.max(0, ((x - startX) * dx + (y - startY) * dy) / (dx * dx + dy * dy)));
    return Math.hypot(x - startX - along * dx, y - startY - along * dy);
  });
  return Math.min(...distances);
}

/** What a tree or a house must keep away from. */
export type Clearings = Readonly<{ courses: readonly (readonly Point[])[]; areas: readonly Area[] }>;

/** Tries `count` places in the area. A thing is about 90 units tall at a size of 1, and is larger the nearer it stands. */
export function scatter(
  brush: Brush,
  pictures: readonly string[],
  area: Area,
  count: number,
  { courses, areas }: Clearings,
): Standing[] {
  return brush.pointsIn(area, count).flatMap(([x, y]): Standing[] => {
    const size = (y / 800) * brush.between(0.75, 1.1);
    const middle: Point = [x, y - 40 * size];
    const isClear =
      courses.every((course) => distanceToCourse(middle, course) > 30 + 48 * size) &&
      areas.every(([left, top, right, bottom]) => x < left || x > right || y < top || y > bottom);
    return isClear ? [[brush.stamp(brush.oneOf(pictures), [x, y], size * brush.oneOf([-1, 1])), [x, y]]] : [];
  });
}

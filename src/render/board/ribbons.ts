// Fills the ribbon pass: each path as a strip with rounded corners.
import { type Point, pathPoint } from "../../layout/camera.ts";
import type { Lifetime, PathEffect } from "../../model/view.ts";
import { HINT, RED, type Rgb, rgb } from "../colours.ts";
import type { BoardScene } from "../frame.ts";
import type { Pass } from "../pass.ts";
import { TIERS } from "./tiers.ts";

/** In cells: the strip's half-width, and so the corners' radius, which a narrower bend would fold over. */
export const RIBBON_REACH = 0.34;

const RACE_MS = 90;
const FULL_STRENGTH_MS = 200 + RACE_MS;
const BEND_STEPS = 6;
/** In cells: a path that explains something leaves the faces at its ends clear. */
const FACE_CLEARANCE = 0.4;
const GOOD_STRETCH = rgb(0xb9bfd6);
const FREE_LINK = rgb(0xc99bff);

/** In cells, from the grid's corner and `along` from the first tile. `heading` is in radians. */
type Station = Point & { heading: number; along: number };
type Strip = { stations: Station[]; bends: number[]; length: number };

function stripAlong(points: readonly Point[]): Strip {
  const radius = RIBBON_REACH;
  const headingFrom = (index: number): number =>
    Math.atan2(points[index + 1].y - points[index].y, points[index + 1].x - points[index].x);
  const moved = ({ x, y }: Point, heading: number, by: number): Point => ({
    x: x + Math.cos(heading) * by,
    y: y + Math.sin(heading) * by,
  });
  const start = moved(points[0], headingFrom(0), -radius);
  const stations: Station[] = [{ x: start.x, y: start.y, heading: headingFrom(0), along: -radius }];
  const bends: number[] = [];
  function reach(point: Point, heading: number): number {
    const last = stations[stations.length - 1];
    const along = last.along + Math.hypot(point.x - last.x, point.y - last.y);
    stations.push({ x: point.x, y: point.y, heading, along });
    return along;
  }
  for (let corner = 1; corner < points.length - 1; corner++) {
    const [before, after] = [headingFrom(corner - 1), headingFrom(corner)];
    const turn = (Math.sign(Math.sin(after - before)) * Math.PI) / 2;
    const pivot = moved(moved(points[corner], before, -radius), after, radius);
    for (let step = 0; step <= BEND_STEPS; step++) {
      const heading = before + (turn * step) / BEND_STEPS;
      const along = reach(moved(pivot, heading - turn, radius), heading);
      if (step === 0) bends.push(along);
    }
  }
  const lastHeading = headingFrom(points.length - 2);
  const length = reach(moved(points[points.length - 1], lastHeading, radius), lastHeading) - RIBBON_REACH;
  return { stations, bends, length };
}

type Stroke = { from: number; to: number; width: number; beads: number; colour: Rgb };

/** Its head races from `from` to `to`. It fades from `fadeMs` on, and loses `thinning` of its width as it does. */
type Course = { from: number; to: number; raceMs: number; fadeMs: number; thinning: number; strokes: Stroke[] };

/** Past the end of any game, and still a number for a shader. */
const NEVER_MS = 1e12;

function courseOf({ kind, tier, durationMs }: PathEffect & Lifetime, { length, bends }: Strip): Course {
  if (kind === "link" || kind === "free") {
    const { colour, ribbonWidth } = TIERS[tier];
    const stroke = { from: 0, to: length, width: ribbonWidth, beads: 0, colour: kind === "free" ? FREE_LINK : colour };
    return { from: 0, to: length, raceMs: RACE_MS, fadeMs: FULL_STRENGTH_MS, thinning: 0.7, strokes: [stroke] };
  }
  const [from, to] = [FACE_CLEARANCE, length - FACE_CLEARANCE];
  // A refused route is good as far as its third turn.
  const strokes =
    kind === "hint"
      ? [{ from, to, width: 0.06, beads: 0.9, colour: HINT }]
      : [
          { from, to: bends[2], width: 0.022, beads: 0, colour: GOOD_STRETCH },
          { from: bends[2], to, width: 0.06, beads: 0.3, colour: RED },
        ];
  return { from, to, raceMs: 260, fadeMs: durationMs - 300, thinning: 0, strokes };
}

export function putRibbons(pass: Pass, { view, camera, nowMs, seat }: BoardScene): void {
  for (const path of view.paths) {
    const strip = stripAlong(path.points.map((cell) => pathPoint({ ...camera, cell: 1 }, cell)));
    const course = courseOf(path, strip);
    const [fadeMs, goneMs] = [Math.min(course.fadeMs, NEVER_MS), Math.min(path.durationMs, 2 * NEVER_MS)];
    for (const { from, to, width, beads, colour } of course.strokes) {
      for (let index = 1; index < strip.stations.length; index++) {
        const start = strip.stations[index - 1];
        const end = strip.stations[index];
        pass
          .put(start.x, start.y, start.heading, start.along)
          .put(end.x, end.y, end.heading, end.along)
          .put(from, to, width, beads)
          .put(colour[0], colour[1], colour[2], 0)
          .put(course.from, course.to, course.raceMs, course.thinning)
          .put(seat, nowMs - path.bornMs, fadeMs, goneMs);
      }
    }
  }
}

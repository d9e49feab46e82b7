// Fills the ribbon pass: each path as a strip with rounded corners.
import { type Camera, type Point, pathPoint } from "../../layout/camera.ts";
import type { Cell, Lifetime, PathEffect } from "../../model/view.ts";
import { HINT, RED, type Rgb, rgb } from "../colours.ts";
import { easeOut, ramp } from "../easing.ts";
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

type Stroke = { from: number; to: number; width: number; beads: number; colour: Rgb; opacity: number };

function strokesOf(path: PathEffect & Lifetime, { length, bends }: Strip, age: number, calm: boolean): Stroke[] {
  const raced = calm ? 1 : easeOut(ramp(age, -15, path.kind === "link" ? RACE_MS : 260));
  if (path.kind === "link" || path.kind === "free") {
    const faded = ramp(age, FULL_STRENGTH_MS, path.durationMs);
    const { colour, ribbonWidth } = TIERS[path.tier];
    const tint = path.kind === "free" ? FREE_LINK : colour;
    return [
      {
        from: 0,
        to: length * raced,
        width: ribbonWidth * (1 - 0.7 * faded),
        beads: 0,
        colour: tint,
        opacity: 1 - faded,
      },
    ];
  }
  const from = FACE_CLEARANCE;
  const to = from + (length - 2 * FACE_CLEARANCE) * raced;
  if (path.kind === "hint") return [{ from, to, width: 0.06, beads: 0.9, colour: HINT, opacity: 1 }];
  // The route is good as far as its third turn.
  const opacity = 1 - ramp(age, path.durationMs - 300, path.durationMs);
  const good = { from, to: Math.min(to, bends[2]), width: 0.022, beads: 0, colour: GOOD_STRETCH, opacity };
  return to > bends[2] ? [good, { from: bends[2], to, width: 0.06, beads: 0.3, colour: RED, opacity }] : [good];
}

/** A path lasts many frames, and its strip changes only when the board turns or grows. */
const strips = new WeakMap<readonly Cell[], { turned: boolean; inset: number; strip: Strip }>();

function stripFor(points: readonly Cell[], camera: Camera): Strip {
  const { turned, inset } = camera;
  const known = strips.get(points);
  if (known?.turned === turned && known.inset === inset) return known.strip;
  const strip = stripAlong(points.map((cell) => pathPoint({ ...camera, x: 0, y: 0, cell: 1 }, cell)));
  strips.set(points, { turned, inset, strip });
  return strip;
}

export function putRibbons(pass: Pass, { view, camera, nowMs, calm }: BoardScene): void {
  const seconds = calm ? 0 : (nowMs / 1000) % 3600;
  for (const path of view.paths) {
    const strip = stripFor(path.points, camera);
    for (const { from, to, width, beads, colour, opacity } of strokesOf(path, strip, nowMs - path.bornMs, calm)) {
      for (let index = 1; index < strip.stations.length; index++) {
        const start = strip.stations[index - 1];
        const end = strip.stations[index];
        pass
          .put(start.x, start.y, start.heading, start.along)
          .put(end.x, end.y, end.heading, end.along)
          .put(from, to, width, beads)
          .put(colour[0], colour[1], colour[2], opacity)
          .put(camera.x, camera.y, camera.cell, seconds);
      }
    }
  }
}

// Builds the instances of the ribbon pass, which draws each path as a strip of quads with rounded corners.
import { type Point, pathPoint } from "../../layout/camera.ts";
import type { Lifetime, PathEffect } from "../../model/view.ts";
import { GOLD, HINT, RED, type Rgb, rgb } from "../colours.ts";
import type { InstanceList } from "../instance-list.ts";
import type { BoardScene } from "./board-scene.ts";
import { TIERS } from "./tiers.ts";

/**
 * Half the width of the strip, glow included, in cells. It is also the radius of the corners, because a tighter bend
 * would fold the strip over itself.
 */
export const RIBBON_HALF_WIDTH = 0.34;

const GROW_MS = 90;
const FULL_STRENGTH_MS = 200 + GROW_MS;
const BEND_STEPS = 6;
/** A hint or a refused path stops this many cells short of each tile's centre, so that both faces can be seen. */
const FACE_CLEARANCE = 0.4;
const LEGAL_PART = rgb(0xb9bfd6);
const FREE_LINK = rgb(0xc99bff);

/**
 * A point on the strip's centre line, in cells from the grid's corner. `along` is its distance along the path from the
 * first tile, and `heading` is the path's direction in radians.
 */
type StripPoint = Point & { heading: number; along: number };
type Strip = { samples: StripPoint[]; bends: number[]; length: number };

function stripAlong(points: readonly Point[]): Strip {
  const radius = RIBBON_HALF_WIDTH;
  const headingFrom = (index: number): number =>
    Math.atan2(points[index + 1].y - points[index].y, points[index + 1].x - points[index].x);
  const moved = ({ x, y }: Point, heading: number, by: number): Point => ({
    x: x + Math.cos(heading) * by,
    y: y + Math.sin(heading) * by,
  });
  const start = moved(points[0], headingFrom(0), -radius);
  const samples: StripPoint[] = [{ x: start.x, y: start.y, heading: headingFrom(0), along: -radius }];
  const bends: number[] = [];
  function extendTo(point: Point, heading: number): number {
    const last = samples[samples.length - 1];
    const along = last.along + Math.hypot(point.x - last.x, point.y - last.y);
    samples.push({ x: point.x, y: point.y, heading, along });
    return along;
  }
  for (let corner = 1; corner < points.length - 1; corner++) {
    const [before, after] = [headingFrom(corner - 1), headingFrom(corner)];
    const turn = (Math.sign(Math.sin(after - before)) * Math.PI) / 2;
    const pivot = moved(moved(points[corner], before, -radius), after, radius);
    for (let step = 0; step <= BEND_STEPS; step++) {
      const heading = before + (turn * step) / BEND_STEPS;
      const along = extendTo(moved(pivot, heading - turn, radius), heading);
      if (step === 0) bends.push(along);
    }
  }
  const lastHeading = headingFrom(points.length - 2);
  const length = extendTo(moved(points[points.length - 1], lastHeading, radius), lastHeading) - RIBBON_HALF_WIDTH;
  return { samples, bends, length };
}

type Stroke = { from: number; to: number; width: number; beadSpacing: number; colour: Rgb };

/**
 * The ribbon grows from `from` to `to` in `growMs`. It starts to fade at the age `fadeMs`, and loses the fraction
 * `thinning` of its width as it does.
 */
type RibbonStyle = { from: number; to: number; growMs: number; fadeMs: number; thinning: number; strokes: Stroke[] };

/** Stands in for an infinite duration, which would give NaN in the shader's arithmetic. */
const NEVER_MS = 1e12;

function ribbonStyleOf({ kind, tier, durationMs }: PathEffect & Lifetime, { length, bends }: Strip): RibbonStyle {
  if (kind === "link" || kind === "free") {
    const { colour, ribbonWidth } = TIERS[tier];
    const stroke = {
      from: 0,
      to: length,
      width: ribbonWidth,
      beadSpacing: 0,
      colour: kind === "free" ? FREE_LINK : colour,
    };
    return { from: 0, to: length, growMs: GROW_MS, fadeMs: FULL_STRENGTH_MS, thinning: 0.7, strokes: [stroke] };
  }
  const [from, to] = [FACE_CLEARANCE, length - FACE_CLEARANCE];
  if (kind === "sight") {
    const strokes = [{ from, to, width: tier ? 0.08 : 0.012, beadSpacing: 0, colour: tier ? GOLD : LEGAL_PART }];
    return { from, to, growMs: GROW_MS, fadeMs: durationMs, thinning: 0, strokes };
  }
  // A refused path is legal up to its third turn, and is drawn in red from there.
  const strokes =
    kind === "hint"
      ? [{ from, to, width: 0.06, beadSpacing: 0.9, colour: HINT }]
      : [
          { from, to: bends[2], width: 0.022, beadSpacing: 0, colour: LEGAL_PART },
          { from: bends[2], to, width: 0.06, beadSpacing: 0.3, colour: RED },
        ];
  return { from, to, growMs: 260, fadeMs: durationMs - 300, thinning: 0, strokes };
}

export function putRibbons(list: InstanceList, { view, camera, nowMs, boardIndex }: BoardScene): void {
  for (const path of view.paths) {
    const strip = stripAlong(path.points.map((cell) => pathPoint({ ...camera, cell: 1 }, cell)));
    const style = ribbonStyleOf(path, strip);
    const [fadeMs, goneMs] = [Math.min(style.fadeMs, NEVER_MS), Math.min(path.durationMs, 2 * NEVER_MS)];
    for (const { from, to, width, beadSpacing, colour } of style.strokes) {
      for (let index = 1; index < strip.samples.length; index++) {
        const start = strip.samples[index - 1];
        const end = strip.samples[index];
        list
          .put(start.x, start.y, start.heading, start.along)
          .put(end.x, end.y, end.heading, end.along)
          .put(from, to, width, beadSpacing)
          .put(colour[0], colour[1], colour[2], Number(path.kind === "link"))
          .put(style.from, style.to, style.growMs, style.thinning)
          .put(boardIndex, nowMs - path.bornMs, fadeMs, goneMs);
      }
    }
  }
}

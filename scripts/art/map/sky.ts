// What hangs in the sky of a landscape, and drifts through its air.
import { blade, placedAt, rosette } from "../shapes.ts";
import { disc, faded, filled, oval, type Point, stroked, transformed } from "../svg.ts";
import type { Area, Brush } from "./brush.ts";
import { EVERYWHERE, LEFT, RIGHT } from "./terrain.ts";

export function stars(brush: Brush, count: number): string {
  const dots = (share: number): string =>
    brush
      .pointsIn([LEFT, 0, RIGHT, 300], count * share)
      .map((point) => `M${point}h1`)
      .join("");
  return faded(0.5, stroked(dots(0.8), "#fff", 2)) + faded(0.9, stroked(dots(0.2), "#fff", 3));
}

/** The sun or the moon. */
export function orb(brush: Brush, centre: Point, radius: number, colour: string): string {
  return brush.glow(centre, radius * 9, radius * 9, colour, 0.55) + disc(centre, radius, colour);
}

/** A cloud in the manner of a woodcut: long bands, with a curled head. */
export function cloud(brush: Brush, place: Point, size: number, colour: string, opacity: number): string {
  const outline =
    "M-150 0H130C160 0 160-22 134-22H96C104-52 62-64 48-44 42-86-30-88-34-46-56-62-88-46-80-22H-110C-130-22-134-12-150 0Z";
  const tail = "M-40 12H190C170 30 150 26 120 26H-40C-52 26-52 12-40 12Z";
  const curls = stroked("M-34-46C-34-20 6-18 8-40 8-54-12-54-11-42M48-44C42-22 72-18 73-34", "#fff", 3);
  return faded(opacity, brush.stamp(filled(outline + tail, colour) + faded(0.6, curls), place, size));
}

export function birds(brush: Brush, area: Area, count: number, colour: string): string {
  const bird = blade([0, 0], [-15, -7], 3, 3, colour) + blade([0, 0], [15, -9], 3, -3, colour);
  return brush
    .pointsIn(area, count)
    .map((point) => brush.stamp(bird, point, brush.between(0.7, 1.3)))
    .join("");
}

/** Petals or leaves on the wind. */
export function falling(brush: Brush, count: number, colours: readonly string[]): string {
  const leaf = (point: Point): string =>
    placedAt(
      point,
      Math.round(brush.between(-60, 30)),
      blade([0, 0], [brush.between(9, 16), 0], 6, 1, brush.oneOf(colours)),
    );
  return faded(0.85, ...brush.pointsIn(EVERYWHERE, count).map(leaf));
}

/** Snowflakes, fireflies or sparks. */
export function specks(brush: Brush, area: Area, count: number, colour: string): string {
  const speck = brush.glow([0, 0], 22, 22, colour, 0.6) + disc([0, 0], 2.4, colour);
  return brush
    .pointsIn(area, count)
    .map((point) => brush.stamp(speck, point, brush.between(0.5, 1.3)))
    .join("");
}

export function skyLanterns(brush: Brush, area: Area, count: number): string {
  const lantern =
    brush.glow([0, 0], 80, 80, "#ff9938", 0.55) +
    filled("M-10-12Q0-17 10-12L7 13H-7Z", brush.wash([0, "#e8542e"], [1, "#ffe9a8"])) +
    oval([0, 13], 7, 2, "#fff6d0");
  return brush
    .pointsIn(area, count)
    .map((point) => brush.stamp(lantern, point, brush.between(0.35, 1.1)))
    .join("");
}

export function firework(brush: Brush, centre: Point, size: number, colour: string): string {
  const burst = [
    brush.glow([0, 0], 280, 280, colour, 0.4),
    rosette([0, 0], 18, blade([0, -44], [0, -92], 4, 0, colour) + disc([0, -100], 3, "#fff6d0")),
    rosette([0, 0], 18, blade([0, -14], [0, -60], 3, 0, "#fff6d0"), 10),
  ];
  return brush.stamp(burst.join(""), centre, size);
}

/** A swallow kite, whose string runs down to `anchor`. */
export function kite([x, y]: Point, size: number, colour: string, anchor: Point): string {
  const half = filled("M0-14C20-34 48-26 60-8 40-10 22-2 8 10L22 52 0 22Z", colour) + disc([28, -16], 6, "#fff0c8");
  return [
    faded(0.55, stroked(`M${x} ${y}Q${x - 20} ${anchor[1] - 40} ${anchor}`, "#fff0c8", 1.5)),
    transformed(
      `translate(${x} ${y}) rotate(22) scale(${size})`,
      half,
      transformed("scale(-1 1)", half),
      oval([0, -6], 9, 22, "#fff0c8"),
      disc([0, -24], 8, "#2a1418"),
    ),
  ].join("");
}

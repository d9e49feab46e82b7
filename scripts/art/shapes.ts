// Organic shapes that the mahjong faces and the logo are built from.
import { filled, type Point, transformed } from "./svg.ts";

/** A brush stroke pointed at both ends. `bend` moves its middle to the right of its direction of travel. */
export function blade([x0, y0]: Point, [x1, y1]: Point, width: number, bend: number, fill: string): string {
  const length = Math.hypot(x1 - x0, y1 - y0);
  // A quadratic curve goes half the way to its control point.
  const control = (offset: number): string =>
    `${(x0 + x1) / 2 - (2 * offset * (y1 - y0)) / length} ${(y0 + y1) / 2 + (2 * offset * (x1 - x0)) / length}`;
  return filled(
    `M${x0} ${y0}Q${control(bend + width / 2)} ${x1} ${y1}Q${control(bend - width / 2)} ${x0} ${y0}Z`,
    fill,
  );
}

/** Moves a picture drawn about the origin to a point, turned clockwise. */
export function placedAt([x, y]: Point, degrees: number, ...children: string[]): string {
  return transformed(`translate(${x} ${y}) rotate(${degrees})`, ...children);
}

/** Copies of a petal drawn about the origin, evenly spaced round a centre. */
export function rosette(centre: Point, count: number, petal: string, firstDegrees = 0): string {
  return Array.from({ length: count }, (_, i) => placedAt(centre, firstDegrees + (360 * i) / count, petal)).join("");
}

/** Every crossing of the given columns and rows. */
export function grid(xs: readonly number[], ys: readonly number[]): Point[] {
  return ys.flatMap((y) => xs.map((x): Point => [x, y]));
}

// Smooth lines for the map.
import type { MapPoint } from "../../content/campaign/map-layout.ts";

/**
 * SVG path data for a Catmull-Rom curve through the points. With `last`, it stops at the point of that index, and still
 * lies exactly on the whole curve.
 */
export function curveThrough(points: readonly MapPoint[], last = points.length - 1): string {
  function handle(index: number, direction: 1 | -1): number[] {
    const before = points[index - 1] ?? points[index];
    const after = points[index + 1] ?? points[index];
    return points[index].map((value, axis) => Math.round(value + (direction * (after[axis] - before[axis])) / 5));
  }
  const curves = points.slice(1, last + 1).map((end, from) => `C${handle(from, 1)} ${handle(from + 1, -1)} ${end}`);
  return `M${points[0]}${curves.join("")}`;
}

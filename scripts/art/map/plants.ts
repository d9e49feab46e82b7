// Trees and smaller plants. Each stands on the origin, and a tree is about 90 units tall.
import { blade } from "../shapes.ts";
import { faded, filled, oval, type Point, stroked } from "../svg.ts";
import type { Brush } from "./brush.ts";

/** From the shade to the light. */
export type Foliage = readonly [string, string, string];

const BARK = "#2a1a28";
const SHADOW = faded(0.22, oval([4, 0], 34, 7, "#080a1c"));

/** A peach in blossom or a maple in autumn. Its crown is dabs of paint, the lighter ones higher up. */
export function broadleaf(brush: Brush, foliage: Foliage): string {
  const boughs: Point[] = [
    [-28, -52],
    [2, -72],
    [30, -56],
  ];
  const dabs = foliage.map((colour, layer) => {
    const spots = boughs.flatMap(([x, y]) =>
      brush.pointsIn([x - 19, y - 10 - layer * 3, x + 17, y + 12 - layer * 6], 8),
    );
    return stroked(spots.map((spot) => `M${spot}h1`).join(""), colour, 19 - layer * 5.5);
  });
  const trunk = filled("M-6 0C0-14-8-24-3-34L-28-52-2-41 2-70 5-40 30-56 5-31C2-20 8-12 6 0Z", BARK);
  return SHADOW + dabs[0] + trunk + dabs[1] + dabs[2];
}

/** A crooked pine, with its needles in flat pads. */
export function pine(brush: Brush, [shade, middle, light]: Foliage): string {
  const places: Point[] = [
    [-24, -42],
    [26, -54],
    [-14, -68],
    [8, -86],
  ];
  const pads = places.map(([x, y]) => {
    const half = brush.between(22, 30);
    const pad = `M${x - half} ${y}q${half * 0.3}-10 ${half * 0.6}-9 ${half * 0.4}-11 ${half * 0.8}-1 ${half * 0.4}-1 ${half * 0.6} 10q${-half} 7 ${-2 * half} 0Z`;
    return filled(pad, brush.wash([0, light], [0.5, middle], [1, shade]));
  });
  return (
    SHADOW +
    filled("M-6 0C4-20-8-34-2-44L-22-41-1-50C0-64 4-76 8-88L7-56 26-54 5-49C2-34 12-20 6 0Z", BARK) +
    pads.join("")
  );
}

export function snowyFir(needles: string): string {
  const tiers = [0, 1, 2, 3].map((tier) => {
    const [y, half] = [-10 - tier * 19, 31 - tier * 6.5];
    const bough = (drop: number, reach: number): string =>
      `M0 ${y - 32}Q${reach * 0.4} ${y - 12} ${reach} ${y + drop}Q${reach / 2} ${y + drop - 4} ${reach / 3} ${y + drop + 2}Q0 ${y + drop - 4} ${-reach / 3} ${y + drop + 2}Q${-reach / 2} ${y + drop - 4} ${-reach} ${y + drop}Q${-reach * 0.4} ${y - 12} 0 ${y - 32}Z`;
    return filled(bough(0, half), needles) + filled(bough(-8, half * 0.72), "#eef6ff");
  });
  return SHADOW + stroked("M0-2V-14", BARK, 6) + tiers.join("");
}

export function willow(brush: Brush, foliage: Foliage): string {
  const strands = foliage.map((colour) => {
    const lines = Array.from({ length: 13 }, () => {
      const reach = Math.round(brush.between(-52, 52));
      return `M${reach / 5} -74Q${reach} ${Math.round(brush.between(-118, -92))} ${reach} ${Math.round(brush.between(-44, -12))}`;
    });
    return stroked(lines.join(""), colour, 2.6);
  });
  return strands[0] + filled("M-7 0C2-24-10-44-2-80H3C2-46 10-26 7 0Z", BARK) + strands[1] + strands[2];
}

/** A tuft of grass or, at a larger height, of reeds. */
export function tuft(brush: Brush, height: number, colour: string): string {
  const leaves = [-2, -1, 0, 1, 2].map((side) => {
    const tip: Point = [side * height * 0.2 + 3, -height * brush.between(0.6, 1)];
    return blade([side * 2, 0], tip, 3, -side * 1.5, colour);
  });
  return leaves.join("");
}

export function boulder(shade: string, light: string): string {
  return (
    SHADOW +
    filled("M-30 0-24-20-8-32 12-28 20-14 30-10 34 0Z", shade) +
    filled("M-24-20-8-32 12-28 2-20-10-19-20-8Z", light)
  );
}

export function lotus(flowering: boolean): string {
  const leaves = filled("M0 0 22-6C6-14-28-10-28 0S20 12 28 1Z", "#2f9474") + oval([36, 12], 16, 5, "#21785e");
  const petals = [-16, 16, -8, 8, 0].map((x) =>
    blade([0, -2], [x, -26 + Math.abs(x) * 0.7], 10, 0, Math.abs(x) === 8 ? "#ffb3cc" : "#ffdce6"),
  );
  return leaves + (flowering ? petals.join("") : "");
}

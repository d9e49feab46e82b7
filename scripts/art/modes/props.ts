// The things that the pictures of the modes have in common: a sky, mountains, lanterns, sparks and tiles.
import { notoFaces } from "../noto/faces.ts";
import { IVORY, JADE } from "../palette.ts";
import { nestedFace } from "../preview.ts";
import { placedAt } from "../shapes.ts";
import {
  type Attributes,
  disc,
  element,
  faded,
  filled,
  type Point,
  stroked,
  svgDocument,
  transformed,
} from "../svg.ts";

export const WIDTH = 400;
export const HEIGHT = 300;
export const LIGHT = "#ffd77a";
export const CREAM = "#fff6d8";

function stops(colours: readonly string[], opacities: readonly number[] = []): string[] {
  return colours.map((colour, i) =>
    element("stop", { offset: i / (colours.length - 1), "stop-color": colour, "stop-opacity": opacities[i] ?? 1 }),
  );
}

/** Defines a paint that runs from top to bottom. `url(#id)` then uses it. */
export function downwards(id: string, ...colours: string[]): string {
  return element("linearGradient", { id, x2: 0, y2: 1 }, ...stops(colours));
}

/** `sky` runs from the top to the bottom. A low card crops a sixth off each of those edges. */
export function picture(sky: readonly string[], ...parts: string[]): string {
  const paints = [
    downwards("sky", ...sky),
    element("radialGradient", { id: "glow" }, ...stops([LIGHT, "#ffa84a", "#ff8a3c"], [0.9, 0.3, 0])),
    element("radialGradient", { id: "paper" }, ...stops(["#ffc061", "#f0572b", "#b81c20"])),
    downwards("ivory", "#fffdf4", IVORY),
  ];
  const backdrop = element("rect", { width: WIDTH, height: HEIGHT, fill: "url(#sky)" });
  return svgDocument(WIDTH, HEIGHT, 1, [...paints, backdrop, ...parts].join(""));
}

export function scaledAt(point: Point, degrees: number, scale: number, ...parts: string[]): string {
  return placedAt(point, degrees, transformed(`scale(${scale})`, ...parts));
}

export function glow(centre: Point, radius: number): string {
  return disc(centre, radius, "url(#glow)");
}

/** A range of rounded peaks that fades from `top` into the mist at its foot. `line` alternates valleys and peaks. */
export function range(id: string, top: string, mist: string, line: readonly Point[]): string {
  const curves = line.slice(1).map(([x, y], i) => {
    const [fromX, fromY] = line[i];
    const middle = (fromX + x) / 2;
    return `C${middle} ${fromY} ${middle} ${y} ${x} ${y}`;
  });
  return downwards(id, top, mist) + filled(`M${line[0].join(" ")}${curves.join("")}V${HEIGHT}H0Z`, `url(#${id})`);
}

export function stars(count: number, lowest: number): string {
  const star = (i: number): string => disc([(i * 151) % WIDTH, (i * i * 37) % lowest], 0.7 + (i % 3) * 0.35, CREAM);
  return faded(0.7, ...Array.from({ length: count }, (_, i) => star(i + 1)));
}

export function sparkle(centre: Point, radius: number, colour = CREAM): string {
  return scaledAt(centre, 0, radius / 10, filled("M0-10Q1-1 10 0Q1 1 0 10Q-1 1-10 0Q-1-1 0-10Z", colour));
}

export function lantern(centre: Point, radius: number): string {
  const cap = (y: number): string => element("rect", { x: -9, y, width: 18, height: 5, rx: 1.5, fill: LIGHT });
  const oval = (rx: number, paint: Attributes): string => element("ellipse", { rx, ry: 17, ...paint });
  const ribs = faded(0.4, ...[6, 14].map((rx) => oval(rx, { fill: "none", stroke: "#8c1418" })));
  const body = [stroked("M0 18V34", "#ff6a3a", 3.5), cap(-20), cap(15), oval(20, { fill: "url(#paper)" }), ribs];
  return glow(centre, radius * 2.8) + scaledAt(centre, 0, radius / 20, ...body);
}

/** A tile with the Noto Emoji icon of this name. A lit one is as the game shows a selected tile. */
export function tile(icon: string, centre: Point, side: number, degrees = 0, lit = false): string {
  const slab = (y: number, paint: Attributes): string =>
    element("rect", { x: -50, y, width: 100, height: 100, rx: 14, ...paint });
  const front: Attributes = lit ? { fill: "#ffeeb8", stroke: "#e5382b", "stroke-width": 5 } : { fill: "url(#ivory)" };
  const slabs = [slab(-33, { fill: "#070818", opacity: 0.35 }), slab(-40, { fill: JADE }), slab(-50, front)];
  return scaledAt(centre, degrees, side / 100, ...slabs, nestedFace(notoFaces([icon])[0], [-39, -39], 78));
}

/** The ribbon of gold light that joins a pair. */
export function ribbon(path: string, width: number): string {
  const halo = [faded(0.16, stroked(path, "#ffa63d", width * 4)), faded(0.35, stroked(path, "#ffb84d", width * 2.3))];
  return [...halo, stroked(path, LIGHT, width), stroked(path, "#fff", width * 0.35)].join("");
}

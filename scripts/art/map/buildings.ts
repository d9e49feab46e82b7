// Houses, towers, bridges and boats. Each stands on the origin.
import { disc, faded, filled, oval, type Point, stroked, transformed } from "../svg.ts";
import type { Brush } from "./brush.ts";

const LAMPLIGHT = "#ffcd6b";
const LACQUER = "#b8342c";
const TIMBER = "#3a2024";

/** `ridge` is the line along the eaves: gilding, or snow. */
export type Tiles = Readonly<{ colour: string; ridge: string }>;

const box = (x: number, y: number, width: number, height: number): string => `M${x} ${y}h${width}v${height}h${-width}Z`;

/** A roof with upturned eaves at the height `y`. `top` is half the length of its ridge. */
function roof(y: number, half: number, height: number, top: number, { colour, ridge }: Tiles): string {
  const eaves = `M${-half} ${y - 9}Q${-half * 0.8} ${y + 1} ${-half * 0.55} ${y}H${half * 0.55}Q${half * 0.8} ${y + 1} ${half} ${y - 9}`;
  const slope = (top + half) * 0.44;
  const slopes = `Q${slope} ${y - 8} ${top} ${y - height}H${-top}Q${-slope} ${y - 8} ${-half} ${y - 9}Z`;
  return filled(eaves + slopes, colour) + stroked(`${eaves}M${-top - 3} ${y - height - 3}l3 3H${top}l3-3`, ridge, 2);
}

export function hangingLantern(brush: Brush): string {
  return [
    brush.glow([0, 9], 64, 64, "#ff9938", 0.65),
    stroked("M0 0V21", LAMPLIGHT, 1.5),
    oval([0, 9], 7.5, 6.5, "#f0542e"),
    oval([0, 9], 3.5, 6.5, "#ffc868"),
  ].join("");
}

function lanternPair(brush: Brush, half: number, y: number, size = 1): string {
  return [-half, half].map((x) => brush.stamp(hangingLantern(brush), [x, y], size)).join("");
}

/** A string of lanterns that sags between two points. */
export function lanternString(brush: Brush, [fromX, fromY]: Point, [toX, toY]: Point, count: number): string {
  const sag = (toX - fromX) * 0.12;
  const lanterns = Array.from({ length: count }, (_, index) => {
    const along = (index + 1) / (count + 1);
    const place: Point = [
      Math.round(fromX + (toX - fromX) * along),
      Math.round(fromY + (toY - fromY) * along + 4 * sag * along * (1 - along)),
    ];
    return brush.stamp(hangingLantern(brush), place, 0.8);
  });
  const cord = `M${fromX} ${fromY}Q${(fromX + toX) / 2} ${(fromY + toY) / 2 + 2 * sag} ${toX} ${toY}`;
  return faded(0.6, stroked(cord, LAMPLIGHT, 1.2)) + lanterns.join("");
}

function windows(xs: readonly number[], y: number, height: number): string {
  const panes = xs.map((x) => box(x - 6, y, 12, height)).join("");
  return (
    filled(panes, LAMPLIGHT) +
    stroked(xs.map((x) => `M${x} ${y}v${height}M${x - 6} ${y + height / 2}h12`).join(""), TIMBER, 1)
  );
}

export function house(brush: Brush, wall: string, tiles: Tiles, storeys: 1 | 2 = 1): string {
  return [
    brush.glow([0, -6], 170, 70, "#ff9938", 0.45),
    filled(box(-40, -36, 80, 36), wall),
    filled(box(-8, -24, 16, 24), "#ffb04e"),
    windows([-25, 25], -25, 13),
    roof(-33, 58, 24, 32, tiles),
    storeys === 2
      ? filled(box(-29, -78, 58, 23), wall) + windows([-17, 0, 17], -72, 12) + roof(-76, 46, 22, 22, tiles)
      : "",
    lanternPair(brush, 47, -35, 0.7),
  ].join("");
}

export function pavilion(brush: Brush, tiles: Tiles): string {
  return [
    brush.glow([0, -30], 220, 170, "#ff9938", 0.55),
    filled("M-52 0-46-9H46L52 0Z", "#8c8494"),
    stroked("M-34-10V-56M-12-10V-56M12-10V-56M34-10V-56", LACQUER, 5),
    stroked("M-34-22H-12M12-22H34", LACQUER, 3),
    roof(-54, 62, 22, 22, tiles),
    filled(box(-19, -86, 38, 11), LACQUER),
    roof(-84, 42, 30, 1, tiles),
    disc([0, -119], 4, LAMPLIGHT),
    lanternPair(brush, 52, -57),
  ].join("");
}

export function pagoda(brush: Brush, storeys: number, tiles: Tiles): string {
  const floors = Array.from({ length: storeys }, (_, floor) => {
    const [y, half] = [-floor * 38, 36 - floor * 3.5];
    return [
      filled(box(-half, y - 30, 2 * half, 32), LACQUER),
      windows([-half / 2, half / 2], y - 21, 14),
      roof(y - 27, half + 24, floor === storeys - 1 ? 30 : 13, floor === storeys - 1 ? 1 : half - 4, tiles),
      lanternPair(brush, half + 20, y - 32, 0.55),
    ].join("");
  });
  const top = -storeys * 38 - 18;
  return (
    brush.glow([0, top / 2], 260, -top * 1.5, "#ff9938", 0.45) +
    floors.join("") +
    stroked(`M0 ${top}v-26M-4 ${top - 10}h8`, LAMPLIGHT, 3)
  );
}

/** A ceremonial gate of three bays. */
export function gate(brush: Brush, tiles: Tiles): string {
  const wing = (x: number): string => transformed(`translate(${x})`, roof(-78, 38, 18, 18, tiles));
  return [
    brush.glow([0, -50], 300, 220, "#ff9938", 0.55),
    stroked("M-74 0V-76M-36 0V-108M36 0V-108M74 0V-76", LACQUER, 8),
    stroked("M-78-68H78M-40-98H40", LACQUER, 6),
    wing(-60),
    wing(60),
    filled(box(-18, -94, 36, 18), LAMPLIGHT),
    roof(-108, 64, 26, 34, tiles),
    lanternPair(brush, 55, -65),
  ].join("");
}

/** The side of a stone bridge, 200 units long. The origin is the middle of its deck. */
export function archBridge(stone: string, shade: string): string {
  const posts = [-90, -60, -30, 0, 30, 60, 90].map((x) => `M${x} ${Math.round((x * x) / 560) - 12}v-17`).join("");
  return [
    filled("M-104 8Q0-32 104 8V58H54C50-6-50-6-54 58H-104Z", stone),
    stroked("M-54 58C-50-6 50-6 54 58", shade, 6),
    stroked(`${posts}M-92-8Q0-40 92-8`, stone, 5),
    stroked("M-104 8Q0-32 104 8M-96 30H-62M62 30H96M-84 44H-64M64 44H84", shade, 2),
  ].join("");
}

/** The posts and hand ropes of a bridge that hangs between two points. */
export function bridgeRopes([fromX, fromY]: Point, [toX, toY]: Point, height: number): string {
  const ties = Array.from({ length: 9 }, (_, index) => {
    const along = (index + 1) / 10;
    const y = fromY + (toY - fromY) * along;
    return `M${fromX + (toX - fromX) * along} ${y}v${-height * (1 - 2.4 * along * (1 - along))}`;
  });
  const rope = `M${fromX} ${fromY - height}Q${(fromX + toX) / 2} ${(fromY + toY) / 2 + height * 0.2} ${toX} ${toY - height}`;
  const posts = `M${fromX} ${fromY + 6}v${-height - 12}M${toX} ${toY + 6}v${-height - 12}`;
  return stroked(rope + ties.join(""), "#f0d09a", 2) + stroked(posts, LACQUER, 7);
}

export function boat(brush: Brush): string {
  return [
    faded(0.25, oval([0, 8], 76, 7, "#080a1c")),
    filled("M-36-8C-36-44 26-44 26-8Z", "#c9973f"),
    stroked("M-20-10V-31M-5-10V-34M10-10V-31", "#8a5c24", 2),
    filled("M-78-22Q-40-8 0-10T80-26Q60 8 30 8H-36Q-62 6-78-22Z", TIMBER),
    stroked("M58-16 66-62H78", TIMBER, 2.5),
    brush.stamp(hangingLantern(brush), [77, -62]),
  ].join("");
}

export function banner(colour: string): string {
  return (
    stroked("M0 0V-92", TIMBER, 3.5) +
    filled("M1-90C20-98 34-78 62-86 44-70 22-74 1-62Z", colour) +
    disc([0, -94], 3.5, LAMPLIGHT)
  );
}

export function lampPost(brush: Brush): string {
  return (
    brush.glow([12, 0], 120, 40, "#ff9938", 0.5) +
    stroked("M0 0V-62Q4-70 16-66", TIMBER, 3.5) +
    brush.stamp(hangingLantern(brush), [16, -66], 1.2)
  );
}

// The sights that are built on the far shore. Each stands on the origin, and the lake mirrors it.
import { type Brush, placed } from "../brush.ts";
import { bank, foliage, garland, lantern, person, railing, roof, rooms } from "./props.ts";
import {
  block,
  DARK_RED,
  FLAME,
  fill,
  GOLD,
  halo,
  INK,
  line,
  oval,
  RED,
  scatter,
  spaced,
  tone,
  WHITE,
  wash,
} from "./strokes.ts";

/** The height of the bridge's deck, which reaches from -1 to 1. */
function deckAt(x: number): number {
  return -0.05 - 0.33 * Math.cos((x * Math.PI) / 2) ** 1.3;
}

export function bridge(brush: Brush): void {
  const spans = [
    [0, 0.2],
    [-0.4, 0.14],
    [0.4, 0.14],
    [-0.69, 0.085],
    [0.69, 0.085],
  ];
  const arches = spans.map(([x, half]) => `M${x - half} 0a${half} ${half * 1.35} 0 0 1 ${2 * half} 0`).join("");
  const deck = (up: number): string =>
    spaced(-0.999, 0.999, 41)
      .map((x) => `${x} ${deckAt(x) - up}`)
      .join("L");
  bank(brush, -1, 0.25, 0.06);
  bank(brush, 1, 0.25, 0.06);
  fill(brush, wash(brush, -0.38, 0, tone(0.55), tone(0.86)), `M-1 0L${deck(0)}L1 0Z${arches}`);
  line(brush, tone(0.4), 0.035, arches);
  line(brush, GOLD, 0.012, arches);
  line(brush, tone(0.88), 0.02, `M${deck(0)}`);
  const posts = spaced(-0.98, 0.98, 33).map((x) => `M${x} ${deckAt(x)}v-.07`);
  line(brush, tone(0.8), 0.012, `M${deck(0.05)}${posts.join("")}`);
  for (const x of [-0.14, -0.06, 0.06, 0.14]) block(brush, DARK_RED, x, -0.37, 0.009, 0.22);
  roof(brush, 0, -0.57, 0.26, 0.13, 0.12);
  line(brush, INK, 0.014, "M0-.7v-.07");
  lantern(brush, 0, -0.51, 0.028);
  for (const x of [-0.88, -0.6, -0.34, 0.34, 0.6, 0.88]) {
    line(brush, INK, 0.009, `M${x} ${deckAt(x)}v-.2h${Math.sign(x) * 0.05}`);
    lantern(brush, x + Math.sign(x) * 0.05, deckAt(x) - 0.16, 0.022);
  }
}

/** Those who stroll on the bridge, in its coordinates. */
export function strollers(brush: Brush): void {
  const heights = [
    [-0.76, 0.15],
    [-0.5, 0.16],
    [-0.44, 0.11],
    [-0.22, 0.16],
    [0.23, -0.16],
    [0.48, -0.15],
    [0.72, 0.16],
  ];
  for (const [index, [x, height]] of heights.entries())
    person(brush, { x, y: deckAt(x), height, robe: index % 3 ? INK : RED, holds: index === 4 ? "parasol" : undefined });
}

export function teahouse(brush: Brush): void {
  foliage(brush, 0.66, -0.52, 0.3, 0.72);
  halo(brush, 0, -0.4, 1.1, 0.22);
  line(
    brush,
    INK,
    0.024,
    spaced(-0.74, 0.92, 11)
      .map((x) => `M${x} 0v-.12`)
      .join(""),
  );
  rooms(brush, 0.68, -0.12, 0.2, 0.2, 2);
  roof(brush, 0.68, -0.31, 0.32, 0.14);
  rooms(brush, 0, -0.12, 0.48, 0.28, 5);
  for (const [x, height] of [
    [-0.38, 0.2],
    [-0.2, -0.2],
    [0.2, 0.19],
    [0.37, -0.21],
  ])
    person(brush, { x, y: -0.1, height });
  railing(brush, 0.09, -0.12, 0.85, 0.06);
  roof(brush, 0, -0.39, 0.7, 0.13, 0.62);
  rooms(brush, 0, -0.53, 0.34, 0.24, 3);
  person(brush, { x: 0.02, y: -0.52, height: 0.19, hair: "cap" });
  railing(brush, 0, -0.53, 0.42, 0.055);
  roof(brush, 0, -0.76, 0.58, 0.22);
  for (const side of [-1, 1]) {
    lantern(brush, side * 0.52, -0.71, 0.04);
    lantern(brush, side * 0.62, -0.33, 0.04);
  }
  // The banner says 茶, tea.
  line(brush, INK, 0.018, "M-.76-.12V-1.02M-.72-.96h-.3");
  fill(brush, RED, "M-1-.95h.2v.42l-.1-.06-.1.06Z");
  const tea =
    "M-.96-.87h.12M-.925-.895v.05M-.875-.895v.05M-.9-.835Q-.92-.79-.97-.77M-.9-.835Q-.88-.79-.83-.77M-.945-.755h.09M-.9-.785v.12M-.925-.72l-.03.035M-.875-.72l.03.035";
  line(brush, FLAME, 0.013, tea);
}

/** A whitewashed house. A `gabled` one shows its stepped firewall, and any other the slope of its roof. */
function house(brush: Brush, gabled: boolean, distance: number): void {
  const plaster = wash(brush, -1.3, 0, tone(0.06 + distance), tone(0.2 + distance), tone(0.5));
  const steps = gabled
    ? [
        [0.5, 0.85],
        [0.34, 1.08],
        [0.17, 1.3],
      ]
    : [[0.62, 0.72]];
  for (const [half, height] of steps) block(brush, plaster, 0, 0, half, height);
  if (gabled) {
    for (const [index, [half, height]] of steps.entries()) {
      const inner = steps[index + 1]?.[0] ?? 0;
      for (const side of [-1, 1])
        line(brush, INK, 0.065, `M${side * inner} ${-height}H${side * half}q${side * 0.07} 0 ${side * 0.09}-.05`);
    }
  } else roof(brush, 0, -0.68, 0.8, 0.36, 0.76);
  for (const [x, y] of gabled
    ? [
        [0, -0.8],
        [-0.24, -0.4],
        [0.24, -0.4],
      ]
    : [
        [-0.34, -0.36],
        [0, -0.36],
        [0.34, -0.36],
      ]) {
    block(brush, INK, x, y + 0.025, 0.09, 0.23);
    block(brush, GOLD, x, y, 0.065, 0.18);
  }
}

export function village(brush: Brush): void {
  // From the top of the hill down to the quay: each row's height, and the ends of the row.
  const rows = [
    [-0.5, 0.25, 0.55, 2],
    [-0.35, -0.08, 0.8, 4],
    [-0.2, -0.45, 0.92, 5],
    [-0.045, -0.85, 0.95, 7],
  ];
  for (const [row, [y, from, to, count]] of rows.entries()) {
    const distance = 0.045 * (rows.length - 1 - row);
    bank(brush, (from + to) / 2, (to - from) / 2 + 0.35, 0.08 - y, 0.8);
    for (const x of spaced(from - 0.13, to + 0.13, count + 1))
      foliage(brush, x, y - 0.14 + 0.04 * scatter(x), 0.12, 0.74);
    for (const [index, x] of spaced(from, to, count).entries()) {
      const size = 0.2 + 0.025 * scatter(x + row);
      placed(brush, x + 0.03 * scatter(x), y, size, () => house(brush, (index + row) % 2 === 0, distance));
      if (index % 2 === 0) lantern(brush, x + 0.13, y - 0.11, 0.018);
    }
  }
  block(brush, INK, 0.05, 0, 1.1, 0.045);
}

export function tower(brush: Brush): void {
  const cliff = "M-.62 0C-.5-.1-.47-.2-.42-.27L-.4-.42-.34-.5-.33-.6H.33L.36-.48 .42-.42 .44-.25C.5-.18.55-.08.7 0Z";
  fill(brush, wash(brush, -0.6, 0, tone(0.9), tone(0.78), tone(0.6)), cliff);
  for (const x of spaced(-0.3, 0.32, 9))
    line(
      brush,
      tone(0.5, { opacity: 0.3 }),
      0.014,
      `M${x} ${-0.52 + 0.06 * scatter(x)}q${x * 0.1} .15 ${x * 0.35} ${0.3 + 0.1 * scatter(x + 1)}`,
    );
  const turns = [
    [0.4, -0.03],
    [-0.3, -0.17],
    [0.27, -0.32],
    [-0.2, -0.46],
    [0.05, -0.58],
  ];
  line(brush, tone(0.85, { glow: 0.35 }), 0.012, `M${turns.join("L")}`);
  for (const [index, [x, y]] of turns.slice(1).entries()) {
    const [fromX, fromY] = turns[index];
    for (const part of [0.25, 0.5, 0.75, 1]) {
      const at = [fromX + (x - fromX) * part, fromY + (y - fromY) * part - 0.02] as const;
      halo(brush, ...at, 0.06, 0.6);
      oval(brush, FLAME, ...at, 0.009);
    }
  }
  halo(brush, 0, -1.05, 0.75, 0.25);
  foliage(brush, -0.38, -0.6, 0.13, 0.85);
  foliage(brush, 0.4, -0.52, 0.12, 0.85);
  for (const storey of [0, 1, 2, 3]) {
    const [y, half, top] = [-0.61 - storey * 0.215, 0.235 - storey * 0.035, storey === 3];
    rooms(brush, 0, y, half, 0.15, storey < 2 ? 5 : 3);
    railing(brush, 0, y, half + 0.04, 0.035);
    roof(brush, 0, y - 0.14, half + 0.16, top ? 0.17 : 0.08, top ? 0.1 : 0.55);
    for (const side of [-1, 1]) lantern(brush, side * (half + 0.125), y - 0.11, 0.019);
  }
  line(brush, GOLD, 0.012, "M0-1.58v-.12");
  oval(brush, FLAME, 0, -1.62, 0.02);
}

/** A mast with strings of lanterns that fan out over a row of stalls. */
export function fair(brush: Brush): void {
  halo(brush, 0, -0.45, 0.8, 0.2);
  line(brush, DARK_RED, 0.018, "M0 0V-1.12");
  fill(brush, RED, "M0-1.12q.1 .03.22 0q-.1.08-.22.09Z");
  for (const x of [-0.62, -0.28, 0.28, 0.62]) garland(brush, [0, -1], [x, -0.17], 0.1, 0.019);
  lantern(brush, 0, -0.98, 0.04);
  for (const [index, x] of spaced(-0.51, 0.51, 4).entries()) {
    block(brush, GOLD, x, -0.03, 0.11, 0.13);
    person(brush, { x: x + 0.05 * scatter(x), y: -0.03, height: 0.11 });
    line(brush, INK, 0.012, `M${x - 0.11} 0v-.16M${x + 0.11} 0v-.16`);
    fill(brush, index % 2 ? WHITE : RED, `M${x - 0.15}-.15q.05-.02.07-.07h.16q.02.05.07.07Z`);
  }
  block(brush, INK, 0, 0, 0.68, 0.035);
}

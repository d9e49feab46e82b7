// The parts that several sights share: roofs, lit rooms, lanterns, people and banks.
import { type Brush, placed } from "../brush.ts";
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
  wash,
} from "./strokes.ts";

/** A round red lantern with its centre at (x, y). */
export function lantern(brush: Brush, x: number, y: number, radius: number): void {
  placed(brush, x, y, radius, () => {
    halo(brush, 0, 0, 4, 0.4);
    line(brush, GOLD, 0.2, "M0-1.6V1.8");
    const paper = brush.createRadialGradient(0, 0.1, 0, 0, 0, 1.1);
    paper.addColorStop(0, FLAME);
    paper.addColorStop(0.45, tone(0.9, { red: 0.55, glow: 0.45 }));
    paper.addColorStop(1, RED);
    oval(brush, paper, 0, 0, 1.1, 0.95);
  });
}

type Point = readonly [x: number, y: number];

/** A cord that sags between two points, hung with red lanterns and small gold ones in turn. */
export function garland(brush: Brush, [x1, y1]: Point, [x2, y2]: Point, sag: number, radius: number): void {
  line(
    brush,
    tone(0.9, { opacity: 0.7 }),
    radius / 5,
    `M${x1} ${y1}Q${(x1 + x2) / 2} ${(y1 + y2) / 2 + 2 * sag} ${x2} ${y2}`,
  );
  const count = Math.round(Math.hypot(x2 - x1, y2 - y1) / (3.4 * radius));
  for (let index = 1; index < count; index++) {
    const part = index / count;
    const [x, y] = [x1 + (x2 - x1) * part, y1 + (y2 - y1) * part + 4 * sag * part * (1 - part) + radius];
    if (index % 2) lantern(brush, x, y + radius / 2, radius);
    else {
      halo(brush, x, y, 3 * radius, 0.5);
      oval(brush, FLAME, x, y, 0.55 * radius);
    }
  }
}

/** A tiled roof whose eaves lie at `y` and sweep up at the tips. `ridge` is the ridge's length, as a part of the eaves'. */
export function roof(brush: Brush, x: number, y: number, half: number, height: number, ridge = 0.5): void {
  const at = (across: number, up: number): string => `${x + across * half} ${y - up * height}`;
  const eaves = `M${at(-1, 0.55)}Q${at(-0.9, 0)} ${at(-0.62, 0)}L${at(0.62, 0)}Q${at(0.9, 0)} ${at(1, 0.55)}`;
  const slopes = `Q${at(0.4 + ridge * 0.5, 0.1)} ${at(ridge, 1)}L${at(-ridge, 1)}Q${at(-0.4 - ridge * 0.5, 0.1)} ${at(-1, 0.55)}`;
  fill(brush, wash(brush, y - height, y, tone(0.8), INK), eaves + slopes);
  const tiles = spaced(-1, 1, 15).map(
    (across) => `M${at(across * ridge * 0.9, 0.9)}Q${at(across * ridge, 0.4)} ${at(across * 0.72, 0.1)}`,
  );
  line(brush, tone(0.6, { opacity: 0.45 }), half / 70, tiles.join(""));
  const horn = ridge + 0.07;
  line(
    brush,
    INK,
    height / 9,
    `M${at(-horn, 1.2)}Q${at(-horn, 1)} ${at(-ridge * 0.7, 1)}L${at(ridge * 0.7, 1)}Q${at(horn, 1)} ${at(horn, 1.2)}`,
  );
  line(brush, tone(0.9, { glow: 0.85 }), Math.min(half / 45, height / 14), eaves);
}

export function railing(brush: Brush, x: number, y: number, half: number, height: number): void {
  const posts = spaced(x - half, x + half, Math.round((2.4 * half) / height) + 1).map((at) => `M${at} ${y}v${-height}`);
  line(brush, INK, height / 7, `${posts.join("")}M${x - half} ${y - height * 0.85}h${2 * half}`);
  block(brush, INK, x, y + height / 4, half * 1.03, height / 2.5);
}

/** A storey of lit paper screens between red pillars, which stands on (x, y). */
export function rooms(brush: Brush, x: number, y: number, half: number, height: number, bays: number): void {
  const light = wash(brush, y - height, y, tone(0.9, { glow: 0.6 }), tone(0.6, { glow: 1 }), GOLD);
  block(brush, light, x, y, half, height);
  const bars = spaced(x - half, x + half, 4 * bays + 1).map((at) => `M${at} ${y - height}v${height * 0.36}`);
  const rails = [0.82, 0.64].map((up) => `M${x - half} ${y - height * up}h${2 * half}`);
  line(brush, DARK_RED, height / 36, [...bars, ...rails].join(""));
  for (const at of spaced(x - half, x + half, bays + 1)) block(brush, DARK_RED, at, y, height / 19, height);
}

export type Figure = Readonly<{
  x: number;
  y?: number;
  /** A negative height makes the figure face left. */
  height: number;
  robe?: string;
  hair?: "bun" | "cap" | "tufts" | "strawHat";
  holds?: "lantern" | "parasol" | "skyLantern";
}>;

const HAIR: Readonly<Record<NonNullable<Figure["hair"]>, string>> = {
  bun: "M-.1-1a.055 .055 0 1 1 .11 0a.055 .055 0 1 1-.11 0M-.17-1.07 .06-.98v.012L-.17-1.055Z",
  cap: "M-.07-.93-.06-1.05H.03L.07-.93ZM-.07-.95Q-.16-.92-.2-.8Q-.12-.88-.06-.91Z",
  tufts: "M-.13-.99a.045 .045 0 1 1 .09 0a.045 .045 0 1 1-.09 0M.04-.99a.045 .045 0 1 1 .09 0a.045 .045 0 1 1-.09 0",
  strawHat: "M-.24-.88 0-1.05 .24-.88Z",
};

export function person(brush: Brush, { x, y = 0, height, robe = INK, hair = "bun", holds }: Figure): void {
  placed(brush, x, y, Math.abs(height), () => {
    brush.scale(Math.sign(height), 1);
    fill(
      brush,
      robe,
      "M-.03-.83C-.15-.79-.13-.62-.09-.52C-.13-.3-.17-.12-.27 0H.16C.12-.2.11-.4.08-.53C.12-.66.11-.78.03-.83Z",
    );
    line(brush, robe === INK ? DARK_RED : INK, 0.04, "M-.08-.53H.07");
    const raised = holds === "skyLantern";
    fill(
      brush,
      robe,
      raised
        ? "M-.03-.76 .25-1.03 .29-.98C.26-.8.2-.64.08-.62Z"
        : "M0-.78C.1-.7.17-.64.27-.63C.27-.5.22-.38.15-.36C.08-.42.02-.55 0-.78Z",
    );
    oval(brush, INK, 0, -0.89, hair === "tufts" ? 0.1 : 0.072, hair === "tufts" ? 0.1 : 0.082);
    fill(brush, INK, HAIR[hair]);
    if (holds === "lantern") {
      line(brush, INK, 0.022, "M.22-.62Q.42-.85.58-.82");
      lantern(brush, 0.58, -0.64, 0.115);
    } else if (holds === "parasol") {
      line(brush, INK, 0.02, "M.24-.62-.06-1.32");
      fill(
        brush,
        wash(brush, -1.35, -1, tone(0.9, { red: 0.7, glow: 0.3 }), RED),
        "M-.44-.98Q-.3-1.24-.04-1.28Q.18-1.42.4-1.33Z",
      );
    }
  });
}

/** A low bank of rocks that rises from the water at (x, 0). */
export function bank(brush: Brush, x: number, half: number, height: number, density = 0.85): void {
  const crest = spaced(-1, 1, 25).map((across) => {
    const rise = Math.sqrt(1 - across * across) * (1 + 0.2 * scatter(x + across));
    return `${x + across * half} ${-height * rise}`;
  });
  fill(brush, wash(brush, -height, 0, tone(density * 0.8), tone(density)), `M${crest.join("L")}Z`);
}

/** The crown of a tree, in dabs of ink. */
export function foliage(brush: Brush, x: number, y: number, radius: number, density: number): void {
  for (let dab = 0; dab < 46; dab++) {
    const [angle, out] = [dab * 2.4, Math.sqrt(dab / 46) * radius];
    const paint = tone(density + 0.12 * Math.sin(angle) * (out / radius), { opacity: 0.85 });
    oval(
      brush,
      paint,
      x + out * Math.cos(angle),
      y + 0.7 * out * Math.sin(angle),
      radius * (0.22 + 0.06 * scatter(x + dab)),
      radius * 0.13,
    );
  }
}

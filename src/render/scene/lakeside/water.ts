// The sights that lie on the lake. Each floats at the origin, and brings its own reflection.
import { type Brush, placed } from "../brush.ts";
import { garland, lantern, person, railing, roof, rooms } from "./props.ts";
import {
  afloat,
  block,
  DARK_RED,
  FLAME,
  fill,
  GOLD,
  glitter,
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

export function boat(brush: Brush): void {
  afloat(brush, 0.5, () => {
    fill(brush, wash(brush, -0.45, -0.1, tone(0.7), INK), "M-.42-.1C-.44-.36-.34-.43-.2-.43H.1C.26-.43.32-.34.31-.1Z");
    line(brush, INK, 0.014, "M-.22-.42q-.09.1-.08.3M-.08-.42q-.09.1-.08.3M.05-.42q-.09.1-.08.3");
    fill(brush, GOLD, "M.08-.1C.07-.42.28-.42.27-.1Z");
    fill(brush, INK, "M-1-.27Q-.6-.1 0-.12T1-.3Q.85 0 .45.02H-.5Q-.85 0-1-.27Z");
    line(brush, tone(0.9, { glow: 0.5 }), 0.012, "M-.95-.24Q-.6-.08 0-.1T.95-.26");
    person(brush, { x: 0.58, y: -0.14, height: 0.52, hair: "strawHat" });
    line(brush, INK, 0.016, "M.62-.82 .98.06M-.78-.18Q-.8-.62-1-.74");
    // A cormorant keeps watch on the roof.
    fill(brush, INK, "M-.22-.42-.12-.53Q-.07-.56-.08-.61Q-.08-.66-.03-.65L.03-.63-.04-.61Q0-.48-.1-.42Z");
    lantern(brush, -1, -0.6, 0.08);
  });
  glitter(brush, -1, 0.08, 0.11, 0.45);
}

/** A flower of pointed petals that is lit from within. */
function bloom(brush: Brush, x: number, y: number, size: number): void {
  placed(brush, x, y, size, () => {
    halo(brush, 0, -0.4, 2.4, 0.4);
    const petal = wash(brush, -1, 0, tone(0.5, { red: 0.8 }), tone(0.2, { red: 0.45 }), FLAME);
    for (const turn of [-1.25, 1.25, -0.8, 0.8, -0.38, 0.38, 0]) {
      brush.save();
      brush.rotate(turn);
      fill(brush, petal, "M0 0C-.4-.25-.3-.7 0-1C.3-.7.4-.25 0 0Z");
      line(brush, tone(0.8, { red: 0.7, opacity: 0.5 }), 0.025, "M0 0C-.4-.25-.3-.7 0-1C.3-.7.4-.25 0 0");
      brush.restore();
    }
  });
}

export function lotus(brush: Brush): void {
  for (let pad = 0; pad < 13; pad++) {
    const [x, y, half] = [0.9 * scatter(pad + 0.3), 0.13 * scatter(pad + 0.7), 0.17 + 0.05 * scatter(pad)];
    oval(brush, tone(0.5, { pale: 0.15 }), x, y - 0.008, half, half / 4);
    oval(brush, tone(0.9), x, y, half, half / 4);
  }
  for (const [x, y, half, turn] of [
    [-0.55, -0.36, 0.27, -0.25],
    [0.16, -0.3, 0.24, 0.15],
    [0.62, -0.44, 0.2, 0.4],
  ]) {
    line(brush, INK, 0.018, `M${x - turn * 0.3} .03Q${x - turn * 0.4} ${y / 2} ${x} ${y}`);
    oval(brush, INK, x, y + 0.015, half, half * 0.36, turn);
    oval(brush, tone(0.66), x, y - 0.008, half * 0.92, half * 0.27, turn);
    const veins = spaced(0, 5.6, 9).map((angle) => {
      const [across, down] = [Math.cos(angle) * half * 0.9, Math.sin(angle) * half * 0.26];
      return `M${x} ${y}l${across} ${down + across * turn}`;
    });
    line(brush, tone(0.9), 0.007, veins.join(""));
  }
  for (const [x, y, size] of [
    [-0.18, -0.5, 0.3],
    [0.42, -0.06, 0.22],
    [-0.72, 0.04, 0.18],
  ]) {
    line(brush, INK, 0.016, `M${x + 0.04} .06Q${x + 0.06} ${y / 2} ${x} ${y}`);
    glitter(brush, x, 0.14, size * 0.6, 0.3);
    bloom(brush, x, y, size);
  }
}

/** Lotus lamps that drift over a patch of water from -1 to 1 across. The nearer ones are lower and larger. */
export function driftingLamps(brush: Brush): void {
  for (const nearness of spaced(0, 1, 22)) {
    const [x, y, size] = [Math.sin(nearness * 50.4) * 0.95, 0.34 * nearness ** 1.4, 0.013 + 0.022 * nearness];
    glitter(brush, x, y + size / 3, size * 0.8, size * 2.2);
    oval(brush, INK, x, y, size * 0.9, size / 5);
    bloom(brush, x, y, size);
  }
}

/** A battened sail on a mast that stands at the origin. */
function sail(brush: Brush): void {
  const leech = [
    [0.34, -1.04],
    [0.5, -0.82],
    [0.58, -0.6],
    [0.6, -0.38],
    [0.56, -0.16],
  ];
  const luff = spaced(-0.78, -0.12, leech.length);
  const edge = leech.map(([x, y], index) => (index ? `Q${x - 0.08} ${y - 0.09} ${x} ${y}` : `L${x} ${y}`));
  const cloth = wash(brush, -1, -0.1, tone(0.92, { red: 0.6 }), RED, tone(0.9, { red: 0.55, glow: 0.45 }));
  fill(brush, cloth, `M-.16-.12V-.78${edge.join("")}Z`);
  line(brush, tone(0.96, { red: 0.2 }), 0.016, leech.map(([x, y], index) => `M-.17 ${luff[index]}L${x} ${y}`).join(""));
  line(brush, INK, 0.022, "M0 .1V-1.1");
  fill(brush, GOLD, "M0-1.1q.1.03.2 0q-.08.07-.2.07Z");
}

export function junk(brush: Brush): void {
  afloat(brush, 0.75, () => {
    placed(brush, 0.62, -0.44, 0.5, () => sail(brush));
    placed(brush, -0.62, -0.24, 0.72, () => sail(brush));
    placed(brush, -0.08, -0.27, 1.08, () => sail(brush));
    rooms(brush, 0.48, -0.2, 0.27, 0.19, 4);
    roof(brush, 0.48, -0.37, 0.38, 0.1, 0.7);
    railing(brush, -0.2, -0.17, 0.5, 0.06);
    fill(brush, INK, "M-1.05-.33Q-.7-.15-.1-.16T.98-.36L.92-.17Q.8 0 .6.01H-.6Q-.88-.05-1.05-.33Z");
    line(brush, GOLD, 0.014, "M-.98-.27Q-.7-.12-.1-.13T.93-.3");
    for (const x of spaced(-0.5, 0.55, 8)) block(brush, GOLD, x, -0.05, 0.022, 0.035);
    oval(brush, WHITE, -0.76, -0.13, 0.04, 0.028);
    oval(brush, INK, -0.77, -0.13, 0.018);
    garland(brush, [-1.05, -0.33], [-0.62, -1.02], 0.03, 0.022);
    lantern(brush, 0.93, -0.46, 0.045);
  });
  for (const x of [-0.85, 0.35, 0.6, 0.93]) glitter(brush, x, 0.07, 0.08, 0.36);
}

/** A family on a jetty, about to let a sky lantern go. */
export function people(brush: Brush): void {
  const blossom = tone(0.3, { red: 0.4 });
  afloat(brush, 0.5, () => {
    line(
      brush,
      INK,
      0.035,
      spaced(-1.5, 0.94, 8)
        .map((x) => `M${x} 0v-.2`)
        .join(""),
    );
    block(brush, INK, -0.3, -0.11, 1.3, 0.045);
    halo(brush, 0.36, -0.7, 0.8, 0.4);
    person(brush, { x: -0.82, y: -0.15, height: 0.52, robe: tone(0.25), holds: "parasol" });
    person(brush, { x: -0.5, y: -0.15, height: 0.35, robe: RED, hair: "tufts", holds: "lantern" });
    person(brush, { x: 0.08, y: -0.15, height: 0.58, robe: tone(0.12), hair: "cap", holds: "skyLantern" });
    person(brush, { x: 0.52, y: -0.15, height: -0.55, robe: RED, holds: "skyLantern" });
    person(brush, { x: 0.82, y: -0.15, height: 0.32, robe: blossom, hair: "tufts", holds: "lantern" });
    const paper = wash(brush, -1.04, -0.72, tone(0.9, { red: 0.4, glow: 0.6 }), GOLD, FLAME);
    fill(brush, paper, "M.22-.72 .17-.94Q.17-1.04.3-1.04T.43-.94L.38-.72Z");
    line(brush, DARK_RED, 0.012, "M.22-.72H.38");
  });
  for (const x of [-0.3, 0.3, 1]) glitter(brush, x, 0.05, 0.09, 0.3);
}

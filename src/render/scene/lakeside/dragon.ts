// The last sight: a dragon of lit paper that chases a pearl. It flies to the right, from -1 to 1 across.
import { type Brush, placed } from "../brush.ts";
import { DARK_RED, FLAME, fill, GOLD, halo, INK, line, oval, RED, spaced, tone, wash } from "./strokes.ts";

const SEGMENTS = 64;

/** `along` runs from 0 at the tail to 1 at the neck. The last term of x rounds the coils. */
function spineAt(along: number): [x: number, y: number] {
  const phase = along * 4.3 * Math.PI + 0.5;
  return [-0.95 + 1.5 * along - 0.045 * along * Math.sin(2 * phase), 0.03 - (0.07 + 0.15 * along) * Math.sin(phase)];
}

/** Paints with the origin on the spine, x towards the head, y towards the belly, and the body's radius as the unit. */
function onSpine(brush: Brush, along: number, paint: () => void): void {
  const [[x, y], [nextX, nextY]] = [spineAt(along), spineAt(along + 0.001)];
  placed(brush, x, y, 0.016 + 0.046 * Math.sin(Math.min(1, along * 1.25) * 1.9), () => {
    brush.rotate(Math.atan2(nextY - y, nextX - x));
    paint();
  });
}

function leg(brush: Brush): void {
  const limb = "M0 .3-.9 1.7.5 2.5";
  line(brush, DARK_RED, 0.8, limb);
  line(brush, GOLD, 0.55, limb);
  fill(brush, RED, "M-1.1 1.3-2.3 1.3-1.6 1.7-2.1 2.2-.9 2.1Z");
  line(brush, FLAME, 0.18, "M.5 2.5q.6-.5 1-.1M.5 2.5q.8 0 .9.6M.5 2.5q.3.5 0 .9");
}

function head(brush: Brush): void {
  const mane =
    "M.1-.3Q-.2-.62-.62-.55Q-.42-.45-.36-.33Q-.6-.36-.85-.16Q-.56-.18-.44-.08Q-.66.02-.76.26Q-.52.12-.36.18Q-.46.36-.42.56Q-.25.36 0 .36Q.1.56.3.66Q.26.46.4.3Z";
  fill(brush, RED, mane);
  line(brush, GOLD, 0.025, mane);
  const antlers = "M.14-.32Q0-.7-.42-.9M-.08-.68q.08-.16.02-.3M.28-.32Q.26-.72-.02-1.08";
  line(brush, DARK_RED, 0.11, antlers);
  line(brush, FLAME, 0.065, antlers);
  fill(brush, DARK_RED, "M.15 0H.8L.68.24.2.2Z");
  const skull =
    "M-.18-.2C0-.4.26-.42.4-.24C.5-.18.62-.2.7-.3C.8-.42 1-.32.94-.14C.9-.04.75-.02.6-.02C.45-.02.3 0 .2.08C.35.18.55.24.76.2C.74.34.55.4.35.36C.15.36-.05.32-.2.2Z";
  fill(brush, wash(brush, -0.4, 0.4, tone(0.5, { glow: 1 }), GOLD, tone(0.9, { red: 0.35, glow: 0.65 })), skull);
  line(brush, DARK_RED, 0.03, `${skull}M.1-.08q-.16.1-.06.26M.78-.2q.04-.07.09-.02`);
  fill(brush, FLAME, "M.42-.02l.05.1.05-.1ZM.56-.02l.05.1.05-.1ZM.72-.03l.05.17.07-.19ZM.62.22l.06-.12.05.11Z");
  line(brush, RED, 0.05, "M.3.1Q.6.08.78.14T1 .1M.12-.3Q.28-.34.42-.2");
  oval(brush, FLAME, 0.27, -0.19, 0.085, 0.065);
  oval(brush, INK, 0.3, -0.19, 0.042);
  line(brush, FLAME, 0.022, "M.86-.12C1.2-.1 1.1-.6 1.4-.62M.7-.08C.95.3.7.62.36.86");
}

function cloud(brush: Brush, x: number, y: number, size: number): void {
  placed(brush, x, y, size, () => {
    const outline =
      "M-1.5.3Q-.9.25-.8.05A.34.34 0 0 1-.4-.36A.46.46 0 0 1 .46-.3A.32.32 0 0 1 .85.14Q1.1.3 1.6.24Q.9.5.1.38T-1.5.3Z";
    fill(brush, wash(brush, -0.7, 0.45, tone(0.05), tone(0.3, { opacity: 0.75 })), outline);
    line(brush, tone(0.6, { glow: 0.9 }), 0.05, `${outline}M-.4-.36C-.4.1.25.15.24-.16C.2-.36-.08-.3-.02-.14`);
  });
}

export function dragon(brush: Brush): void {
  const joints = spaced(0, 1, SEGMENTS);
  for (const along of spaced(0.1, 1, 9)) halo(brush, ...spineAt(along), 0.32, 0.2);
  cloud(brush, -0.62, -0.14, 0.13);
  onSpine(brush, 0, () => {
    const tail = "M1 0Q-2-4-7-3.4Q-4.5-2.2-4.5-1.2Q-7-1.4-9.5.4Q-6 .4-4.5 1.2Q-5 2.6-6.5 3.8Q-2 3.6 1 0Z";
    fill(brush, RED, tail);
    line(brush, GOLD, 0.3, tail);
  });
  for (const along of [0.24, 0.36, 0.7, 0.83]) onSpine(brush, along, () => leg(brush));
  for (const along of joints) onSpine(brush, along, () => fill(brush, RED, "M.6-.7Q.3-1.6-.7-1.9Q-.3-1.3-.6-.7Z"));
  const fine = spaced(0, 1, 3 * SEGMENTS);
  for (const along of fine) onSpine(brush, along, () => oval(brush, DARK_RED, 0, 0, 1.1));
  for (const along of fine) onSpine(brush, along, () => oval(brush, tone(0.9, { red: 0.3, glow: 0.7 }), 0, 0, 1));
  for (const along of fine) onSpine(brush, along, () => oval(brush, tone(0.75, { glow: 1 }), 0, 0.2, 0.72));
  for (const along of fine) onSpine(brush, along, () => oval(brush, FLAME, 0, 0.68, 0.28));
  for (const along of joints) {
    const scales = "M0-.9q-.55.22 0 .44q-.55.22 0 .44q-.55.22 0 .44M-.1.45v.5";
    onSpine(brush, along, () => line(brush, tone(0.9, { red: 0.75, opacity: 0.75 }), 0.08, scales));
  }
  const [x, y] = spineAt(1);
  placed(brush, x + 0.02, y - 0.01, 0.23, () => head(brush));
  halo(brush, 0.96, y + 0.07, 0.22, 0.9);
  oval(brush, FLAME, 0.96, y + 0.07, 0.042);
  cloud(brush, -0.2, 0.24, 0.15);
  cloud(brush, 0.62, 0.17, 0.12);
}

// The sprites that show the state of the goals: lanterns, locks, fuses, the tags of orders, and the string of pearls.
import { LOCK_COLOURS, ORDER_PICTURES, PADLOCK_PICTURES, PEARL_PICTURE } from "../../content/goal-pictures.ts";
import { centreOf, MARGIN, type Point, playBox } from "../../layout/camera.ts";
import { poseOf } from "../../layout/motion.ts";
import { fuseIsShort } from "../../model/goal-notes.ts";
import type { Fuse, Piece } from "../../model/view.ts";
import { glyphSlot } from "../board/atlas.ts";
import type { BoardScene } from "../board/board-scene.ts";
import { DIGIT_ADVANCE, type Put, type Sprite } from "../board/sprites.ts";
import { GOLD, RED, rgb, WHITE } from "../colours.ts";
import { slotOf } from "./slots.ts";

const FLAME = rgb(0xff8a2a);
const SOOT = rgb(0x34323c);
const UNSTRUNG = rgb(0x8f94c0);

/** Where a piece is drawn now. `size` is its side in pixels, and `nowMs` the board's time. */
export type Spot = Point & Readonly<{ size: number; opacity: number; nowMs: number }>;

export function spotOf({ camera, nowMs, reducedMotion }: BoardScene, piece: Piece): Spot {
  const pose = poseOf(piece, nowMs, reducedMotion);
  const { x, y } = centreOf(camera, pose);
  return { x, y: y - pose.lift * camera.cell, size: pose.scale * camera.cell, opacity: pose.opacity, nowMs };
}

type Look = Pick<Sprite, "shape"> & Partial<Sprite>;

/** Puts a sprite on a piece. Its offset and its radius are in the piece's sides. */
export function putOn(put: Put, spot: Spot, [x, y]: readonly [number, number], radius: number, look: Look): void {
  const at = { x: spot.x + x * spot.size, y: spot.y + y * spot.size };
  const opacity = spot.opacity * (look.opacity ?? 1);
  put({ at, radius: radius * spot.size, value: 0, colour: WHITE, ageMs: spot.nowMs, ...look, opacity });
}

export function picture(svg: string): Look {
  return { shape: "glyph", value: slotOf(svg) };
}

/** Lanterns with different phases sway out of step. */
export function putLantern(put: Put, spot: Spot, phase: number): void {
  putOn(put, spot, [0, -0.05], 0.95, { shape: "glow", value: 1, colour: FLAME, opacity: 0.55 });
  putOn(put, spot, [0, 0], 0.56, { shape: "lantern", value: phase });
}

export const PADLOCK_AT = [0.27, 0.24] as const;

export function putLock(put: Put, spot: Spot, colour: number): void {
  putOn(put, spot, [0, 0], 0.5, { shape: "casing", value: 0.2, colour: rgb(LOCK_COLOURS[colour]) });
  putOn(put, spot, PADLOCK_AT, 0.21, picture(PADLOCK_PICTURES[colour]));
}

export function putFuse(put: Put, spot: Spot, fuse: Fuse): void {
  if (fuse.state !== "lit") {
    putOn(put, spot, [0, 0], 0.5, { shape: "casing", value: 0.42, colour: SOOT });
    return;
  }
  const short = fuseIsShort(fuse);
  putOn(put, spot, [-0.13, -0.31], short ? 0.3 : 0.22, { shape: "spark", value: fuse.face });
  putOn(put, spot, [0.29, -0.3], 0.21, { shape: "badge", colour: short ? RED : SOOT });
  const digits = [...String(fuse.moves)];
  const radius = digits.length > 1 ? 0.125 : 0.16;
  for (const [index, digit] of digits.entries()) {
    const across = (index - (digits.length - 1) / 2) * DIGIT_ADVANCE * radius;
    putOn(put, spot, [0.29 + across, -0.3], radius, { shape: "glyph", value: glyphSlot(digit) });
  }
}

export function putOrderTag(put: Put, spot: Spot, seat: number): void {
  putOn(put, spot, [0.32, -0.33], 0.165, picture(ORDER_PICTURES[seat]));
}

/** The pearls lie along the panel's lower edge, and the first `strung` of them shine. */
export function putPearls(put: Put, { camera, nowMs }: BoardScene, count: number, strung: number): void {
  const { x, y, width, height } = playBox(camera);
  const size = Math.min(camera.cell * 0.36, width / count);
  for (let pearl = 0; pearl < count; pearl++) {
    const along = (pearl - (count - 1) / 2) * size;
    const spot = { x: x + width / 2 + along, y: y + height + camera.cell * (MARGIN - 0.13), size, opacity: 1, nowMs };
    const lit = pearl < strung;
    if (lit) putOn(put, spot, [0, 0], 1.2, { shape: "glow", value: 1, colour: GOLD, opacity: 0.6 });
    putOn(put, spot, [0, 0], lit ? 0.48 : 0.32, { ...picture(PEARL_PICTURE), colour: lit ? WHITE : UNSTRUNG });
  }
}

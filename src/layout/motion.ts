// Works out where a moving tile is at a given time, both for drawing it and for finding the tile under the pointer.
import type { BoardView, Cell, Movement, Piece } from "../model/view.ts";
import { type Camera, cellUnder, centreOf, type Point, sameCell } from "./camera.ts";

/** `lift` is in cells above the board, `spin` in radians. */
export type Pose = { row: number; col: number; lift: number; scale: number; spin: number; opacity: number };

/** An easing curve that overshoots by a few per cent, and comes to rest exactly at 1. */
export function spring(progress: number, bounce = 1.1): number {
  const rest = progress - 1;
  return 1 + rest * rest * ((bounce + 1) * rest + bounce);
}

function applyMovement(pose: Pose, movement: Movement, progress: number): void {
  const travel = (done: number): void => {
    pose.row += movement.rows * (1 - done);
    pose.col += movement.cols * (1 - done);
  };
  switch (movement.kind) {
    case "slide":
      // A long slide bounces no farther than a short one.
      travel(spring(progress, 1.6 / Math.sqrt(Math.max(1, Math.hypot(movement.rows, movement.cols)))));
      return;
    case "fly": {
      const arc = Math.sin(Math.PI * progress);
      travel(progress * progress * (3 - 2 * progress));
      pose.row += movement.cols * arc * 0.1;
      pose.col -= movement.rows * arc * 0.1;
      pose.lift += arc * 0.15;
      pose.scale *= 1 - 0.16 * arc;
      pose.spin += arc * Math.tanh(movement.cols / 6) * 0.5;
      return;
    }
    case "turn": {
      // Tiles travel round an ellipse instead of a circle, which keeps those of a wide board near the board.
      const angle = Math.PI * progress * progress * (3 - 2 * progress);
      travel((1 - Math.cos(angle)) / 2);
      pose.row += movement.cols * Math.sin(angle) * 0.26;
      pose.col -= movement.rows * Math.sin(angle) * 0.8;
      return;
    }
    case "flip": {
      // Like a page that turns: the far columns rise highest.
      const angle = Math.PI * progress * progress * (3 - 2 * progress);
      travel((1 - Math.cos(angle)) / 2);
      pose.lift += Math.sin(angle) * movement.cols * 0.06;
      pose.scale *= 1 + Math.sin(angle) * movement.cols * 0.02;
      return;
    }
    case "deal":
    case "return":
      pose.lift += (1 - spring(progress)) * (movement.kind === "deal" ? 0.9 : 0.2);
      pose.scale *= 0.55 + 0.45 * spring(progress, 2);
      pose.opacity *= Math.min(1, progress * 4);
      return;
  }
}

/** With `reducedMotion`, tiles only slide; in a deal or a reshuffle they fade in where they belong. */
export function poseOf({ cell, movements }: Piece, nowMs: number, reducedMotion: boolean): Pose {
  const pose: Pose = { row: cell.row, col: cell.col, lift: 0, scale: 1, spin: 0, opacity: 1 };
  for (const movement of movements) {
    const progress = Math.max(0, (nowMs - movement.startMs) / movement.durationMs);
    if (progress >= 1) continue;
    if (reducedMotion && movement.kind !== "slide") pose.opacity *= Math.min(1, progress * 2);
    else applyMovement(pose, movement, progress);
  }
  return pose;
}

/** A sliding tile is picked where it is drawn. Any other point means its own cell. */
export function pickCell(camera: Camera, view: BoardView, nowMs: number, point: Point): Cell {
  const under = cellUnder(camera, point);
  let picked = under;
  let nearest = camera.cell / 2;
  for (const tile of view.tiles) {
    if (tile.movements.length === 0 && !sameCell(tile.cell, under)) continue;
    // A reshuffle gives the tile a new cell, so slides that began before it no longer say where the tile is.
    const flight = tile.movements.findLastIndex((movement) => movement.kind === "fly");
    const slides = tile.movements.slice(flight + 1).filter((movement) => movement.kind === "slide");
    if (slides.length === 0 && !sameCell(tile.cell, under)) continue;
    const centre = centreOf(camera, poseOf({ ...tile, movements: slides }, nowMs, false));
    const distance = Math.max(Math.abs(centre.x - point.x), Math.abs(centre.y - point.y));
    if (distance <= nearest) [picked, nearest] = [tile.cell, distance];
  }
  return picked;
}

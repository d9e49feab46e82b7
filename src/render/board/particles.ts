// Builds the instances of the particle pass: a burst for each removed tile, and the fireworks after a win.
import { centreOf } from "../../layout/camera.ts";
import type { Cell } from "../../model/view.ts";
import { pseudoRandom } from "../easing.ts";
import type { RenderSettings } from "../frame.ts";
import { NO_BOARD } from "../frame-uniforms.ts";
import type { InstanceList } from "../instance-list.ts";
import type { BoardScene } from "./board-scene.ts";
import { hitStyleOf, MAX_PARTICLES } from "./tiers.ts";

/** A removed tile grows for this long before it bursts. */
export const BURST_DELAY_MS = 70;

/** In seconds. The interval keeps the fireworks under three flashes a second, for photosensitive players. */
const ROCKET_INTERVAL = 0.36;
const ROCKET_LIFE = 1.8;
const ROCKETS = 36;

/**
 * A burst takes its colours from a picture in the atlas. These values in place of a slot select particle.vert's own
 * colours.
 */
const FIREWORK = -1;
const SHARDS = -2;

/** `share` is the fraction of the particles that the quality level allows. */
export function putBursts(
  list: InstanceList,
  { view, camera, nowMs, boardIndex, miniature }: BoardScene,
  share: number,
): void {
  function burst(cell: Cell, ageMs: number, reach: number, slot: number, count: number, size: number): void {
    const { x, y } = centreOf(camera, cell);
    list
      .put(x, y, ageMs, reach * camera.cell)
      .put(slot, count * share, size * camera.cell, cell.row * view.cols + cell.col)
      .put(boardIndex, 0, 0, 0);
  }
  for (const hit of view.hits) {
    const { particles, particleSize, burstReach } = hitStyleOf(hit, miniature);
    for (const [end, cell] of [hit.from, hit.to].entries()) {
      burst(cell, nowMs - hit.bornMs - BURST_DELAY_MS, burstReach, hit.pictures[end], particles, particleSize);
    }
  }
  for (const { kind, cells, bornMs } of view.marks) {
    for (const cell of kind === "thaw" ? cells : []) burst(cell, nowMs - bornMs, 1, SHARDS, miniature ? 5 : 30, 0.11);
  }
}

/** `seconds` is the time since the win. Returns whether the fireworks are still going on. */
export function putFireworks(list: InstanceList, { width, height }: RenderSettings, seconds: number): boolean {
  const unit = Math.min(width * 1.3, height);
  for (let rocket = 0; rocket < ROCKETS; rocket++) {
    const age = seconds - 0.15 - rocket * ROCKET_INTERVAL;
    if (age < 0 || age > ROCKET_LIFE) continue;
    // Rockets alternate between the left and the right, to stay clear of the result in the middle.
    const x = width * (0.5 + (rocket % 2 ? 1 : -1) * (0.2 + 0.22 * pseudoRandom(rocket)));
    const y = height * (0.12 + 0.4 * pseudoRandom(rocket + 0.5));
    list
      .put(x, y, age * 1000, unit * (0.15 + 0.12 * pseudoRandom(rocket + 0.2)))
      .put(FIREWORK, MAX_PARTICLES, unit * 0.009, rocket)
      .put(NO_BOARD, 0, 0, 0);
  }
  return seconds < ROCKETS * ROCKET_INTERVAL + ROCKET_LIFE;
}

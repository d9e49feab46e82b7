// Fills the particle pass: a burst for each vanished tile, and the fireworks of a win.
import { centreOf } from "../../layout/camera.ts";
import type { Cell } from "../../model/view.ts";
import { scatter } from "../easing.ts";
import type { BoardScene, RenderSettings } from "../frame.ts";
import { BARE_CANVAS } from "../moment.ts";
import type { Pass } from "../pass.ts";
import { MOST_PARTICLES, showOf } from "./tiers.ts";

/** The tile swells first, and then bursts. */
export const BURST_DELAY_MS = 70;

/** In seconds. The pause between rockets keeps them under three flashes a second. */
const ROCKET_INTERVAL = 0.36;
const ROCKET_LIFE = 1.8;
const ROCKETS = 36;

/** Slots that particle.vert fills with colours of its own. */
const FIREWORK = -1;
const SHARDS = -2;

/** `share` is the part of the particles that the machine can afford. */
export function putBursts(pass: Pass, { view, camera, nowMs, seat }: BoardScene, share: number): void {
  function burst(cell: Cell, ageMs: number, reach: number, slot: number, count: number, size: number): void {
    const { x, y } = centreOf(camera, cell);
    pass
      .put(x, y, ageMs, reach * camera.cell)
      .put(slot, count * share, size * camera.cell, cell.row * view.cols + cell.col)
      .put(seat, 0, 0, 0);
  }
  for (const hit of view.hits) {
    const { particles, burstReach } = showOf(hit);
    for (const cell of [hit.from, hit.to]) {
      burst(cell, nowMs - hit.bornMs - BURST_DELAY_MS, burstReach, hit.picture, particles, 0.1 + 0.008 * hit.tier);
    }
  }
  for (const { kind, cells, bornMs } of view.marks) {
    for (const cell of kind === "thaw" ? cells : []) burst(cell, nowMs - bornMs, 1, SHARDS, 30, 0.11);
  }
}

/** Returns whether any are still to come. */
export function putFireworks(pass: Pass, { width, height }: RenderSettings, seconds: number): boolean {
  const unit = Math.min(width * 1.3, height);
  for (let rocket = 0; rocket < ROCKETS; rocket++) {
    const age = seconds - 0.15 - rocket * ROCKET_INTERVAL;
    if (age < 0 || age > ROCKET_LIFE) continue;
    // Left and right by turns, clear of the result in the middle.
    const x = width * (0.5 + (rocket % 2 ? 1 : -1) * (0.2 + 0.22 * scatter(rocket)));
    const y = height * (0.12 + 0.4 * scatter(rocket + 0.5));
    pass
      .put(x, y, age * 1000, unit * (0.15 + 0.12 * scatter(rocket + 0.2)))
      .put(FIREWORK, MOST_PARTICLES, unit * 0.009, rocket)
      .put(BARE_CANVAS, 0, 0, 0);
  }
  return seconds < ROCKETS * ROCKET_INTERVAL + ROCKET_LIFE;
}

// Fills the particle pass: a burst for each vanished tile, and the fireworks of a win.
import { centreOf } from "../../layout/camera.ts";
import { scatter } from "../easing.ts";
import type { BoardScene, Frame } from "../frame.ts";
import type { Pass } from "../pass.ts";
import { MOST_PARTICLES, TIERS } from "./tiers.ts";

/** The tile swells first, and then bursts. */
const BURST_DELAY_MS = 70;

/** In seconds. The pause between rockets keeps them under three flashes a second. */
const ROCKET_INTERVAL = 0.36;
const ROCKET_LIFE = 1.8;
const ROCKETS = 36;

export function putBursts(pass: Pass, { view, camera, nowMs }: BoardScene, share: number): void {
  for (const { from, to, picture, tier, bornMs } of view.hits) {
    const age = (nowMs - bornMs - BURST_DELAY_MS) / 1000;
    if (age < 0) continue;
    const { particles, burstReach } = TIERS[tier];
    for (const cell of [from, to]) {
      const { x, y } = centreOf(camera, cell);
      const seed = cell.row * view.cols + cell.col;
      pass
        .put(x, y, age, burstReach * camera.cell)
        .put(picture, particles * share, camera.cell * (0.1 + 0.008 * tier), seed);
    }
  }
}

export function putFireworks(pass: Pass, { width, height }: Frame, seconds: number): void {
  const unit = Math.min(width * 1.3, height);
  for (let rocket = 0; rocket < ROCKETS; rocket++) {
    const age = seconds - 0.15 - rocket * ROCKET_INTERVAL;
    if (age < 0 || age > ROCKET_LIFE) continue;
    // Left and right by turns, clear of the result in the middle.
    const x = width * (0.5 + (rocket % 2 ? 1 : -1) * (0.2 + 0.22 * scatter(rocket)));
    const y = height * (0.12 + 0.4 * scatter(rocket + 0.5));
    pass.put(x, y, age, unit * (0.15 + 0.12 * scatter(rocket + 0.2))).put(-1, MOST_PARTICLES, unit * 0.009, rocket);
  }
}

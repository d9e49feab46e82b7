// The shock waves of the hits. They run under the tiles and lift them, so no face is ever washed out.
import { centreOf, type Point } from "../../layout/camera.ts";
import type { Cell } from "../../model/view.ts";
import type { Rgb } from "../colours.ts";
import type { BoardScene } from "../frame.ts";
import { MOST_WAVES, type Moment, SLOTS } from "../moment.ts";
import { showOf } from "./tiers.ts";

/** `reach` and `lift` are in cells. `waveAt` in board.glsl spreads it. */
export type Wave = Readonly<{
  seat: number;
  centre: Point;
  ageMs: number;
  durationMs: number;
  reach: number;
  lift: number;
  colour: Rgb;
}>;

export function wavesOf({ view, camera, seat, nowMs, reducedMotion, covered }: BoardScene): Wave[] {
  const waves: Wave[] = [];
  for (const hit of reducedMotion || covered ? [] : view.hits) {
    const { colour, waveReach, waveLift } = showOf(hit);
    const ageMs = nowMs - hit.bornMs;
    const add = (cell: Cell, durationMs: number, reach: number, lift: number): void => {
      if (ageMs < durationMs)
        waves.push({ seat, centre: centreOf(camera, cell), ageMs, durationMs, reach, lift, colour });
    };
    for (const cell of [hit.from, hit.to]) add(cell, 420 + 80 * hit.tier, waveReach, waveLift);
    // The hit that reaches a new tier sweeps much farther.
    if (hit.tierRose) add(hit.to, 1100, waveReach * 3.5, waveLift * 1.5);
  }
  return waves;
}

/** Gives the tiles' shaders the waves that lift, as many as fit. Returns how many. */
export function setSwells(moment: Moment, waves: readonly Wave[]): number {
  const lifting = waves.filter(({ lift }) => lift > 0).slice(0, MOST_WAVES);
  for (const [index, { seat, centre, ageMs, durationMs, reach, lift }] of lifting.entries()) {
    moment.set(SLOTS.waves + 2 * index, centre.x, centre.y, ageMs, durationMs);
    moment.set(SLOTS.waves + 2 * index + 1, seat, reach, lift, 0);
  }
  return lifting.length;
}

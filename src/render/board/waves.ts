// The shock waves of hits. A wave is drawn under the tiles and lifts them as it passes, so it never hides a face.
import { centreOf, type Point } from "../../layout/camera.ts";
import type { Cell } from "../../model/view.ts";
import type { Rgb } from "../colours.ts";
import type { BoardScene } from "./board-scene.ts";
import { hitStyleOf } from "./tiers.ts";

/** `reach` and `lift` are in cells. `waveAt` in board.glsl works out its radius from its age. */
export type Wave = Readonly<{
  centre: Point;
  ageMs: number;
  durationMs: number;
  reach: number;
  lift: number;
  colour: Rgb;
}>;

export function wavesOf({ view, camera, nowMs, reducedMotion, covered, miniature }: BoardScene): Wave[] {
  const waves: Wave[] = [];
  for (const hit of reducedMotion || covered ? [] : view.hits) {
    const { colour, waveReach, waveLift } = hitStyleOf(hit, miniature);
    const ageMs = nowMs - hit.bornMs;
    const add = (cell: Cell, durationMs: number, reach: number, lift: number): void => {
      if (ageMs < durationMs) waves.push({ centre: centreOf(camera, cell), ageMs, durationMs, reach, lift, colour });
    };
    for (const cell of [hit.from, hit.to]) add(cell, 420 + 80 * hit.tier, waveReach, waveLift);
    // The hit that reaches a new tier adds a much wider wave. From a miniature it would cross the boards beside it.
    if (hit.tierRose && !miniature) add(hit.to, 1100, waveReach * 3.5, waveLift * 1.5);
  }
  return waves;
}

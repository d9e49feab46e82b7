// The shock waves of the hits. They run under the tiles and lift them, so no face is ever washed out.
import type { Grid } from "../../layout/camera.ts";
import type { Cell } from "../../model/view.ts";
import type { Rgb } from "../colours.ts";
import { easeOut, ramp } from "../easing.ts";
import type { BoardScene } from "../frame.ts";
import { showOf } from "./tiers.ts";

/** Lengths are in cells. `strength` falls from 1 to 0. */
export type Wave = Readonly<{
  centre: Cell;
  radius: number;
  width: number;
  strength: number;
  lift: number;
  colour: Rgb;
}>;

/** In cells: how far before and behind its crest a wave lifts tiles, and how far the crest trails its edge. */
const SWELL_REACH = 1.2;
const CREST_LAG = 0.3;

export function wavesOf({ view, nowMs, calm, covered }: BoardScene): Wave[] {
  const waves: Wave[] = [];
  function add(centre: Cell, colour: Rgb, spread: number, reach: number, lift: number): void {
    if (spread === 0 || spread === 1) return;
    const radius = 0.3 + reach * (spread + easeOut(spread)) * 0.5;
    waves.push({ centre, radius, width: Math.min(radius * 0.35, 1.3), strength: 1 - spread, lift, colour });
  }
  for (const hit of calm || covered ? [] : view.hits) {
    const { colour, waveReach, waveLift } = showOf(hit);
    const spread = ramp(nowMs - hit.bornMs, 40, 420 + 80 * hit.tier);
    add(hit.from, colour, spread, waveReach, waveLift);
    add(hit.to, colour, spread, waveReach, waveLift);
    // The hit that reaches a new tier sweeps much farther.
    if (hit.tierRose) add(hit.to, colour, ramp(nowMs - hit.bornMs, 40, 1100), waveReach * 3.5, waveLift * 1.5);
  }
  return waves;
}

let swells = new Float32Array(0);

/** How far the waves lift the tile in each place. The next call writes over the result. */
export function swellsOf(waves: readonly Wave[], { rows, cols }: Grid): Float32Array {
  swells = swells.length === rows * cols ? swells.fill(0) : new Float32Array(rows * cols);
  for (const { centre, radius, strength, lift } of waves) {
    const crest = radius - CREST_LAG;
    const reach = Math.floor(crest + SWELL_REACH);
    const lastRow = Math.min(rows - 1, centre.row + reach);
    const lastCol = Math.min(cols - 1, centre.col + reach);
    for (let row = Math.max(0, centre.row - reach); row <= lastRow; row++) {
      for (let col = Math.max(0, centre.col - reach); col <= lastCol; col++) {
        const down = row - centre.row;
        const across = col - centre.col;
        const near = 1 - Math.abs(crest - Math.sqrt(down * down + across * across)) / SWELL_REACH;
        const swell = near > 0 ? lift * strength * near * near * (3 - 2 * near) : 0;
        if (swell > swells[row * cols + col]) swells[row * cols + col] = swell;
      }
    }
  }
  return swells;
}

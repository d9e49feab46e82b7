// The shock waves of the hits. They run under the tiles and lift them, so no face is ever washed out.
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

export function wavesOf({ view, nowMs, calm, covered }: BoardScene): Wave[] {
  if (calm || covered) return [];
  return view.hits.flatMap(({ from, to, tier, tierRose, bombed, bornMs }) => {
    const { colour, waveReach, waveLift } = showOf({ tier, bombed });
    function wave(centre: Cell, reach: number, durationMs: number, lift: number): Wave[] {
      const spread = ramp(nowMs - bornMs, 40, durationMs);
      const radius = 0.3 + reach * (spread + easeOut(spread)) * 0.5;
      const width = Math.min(radius * 0.35, 1.3);
      return spread > 0 && spread < 1 ? [{ centre, radius, width, strength: 1 - spread, lift, colour }] : [];
    }
    return [
      ...[from, to].flatMap((end) => wave(end, waveReach, 420 + 80 * tier, waveLift)),
      // The hit that reaches a new tier sweeps much farther.
      ...(tierRose ? wave(to, waveReach * 3.5, 1100, waveLift * 1.5) : []),
    ];
  });
}

/** How far the waves lift the tile in a cell. */
export function swellAt(waves: readonly Wave[], { row, col }: Cell): number {
  let swell = 0;
  for (const { centre, radius, strength, lift } of waves) {
    const behind = radius - 0.3 - Math.hypot(row - centre.row, col - centre.col);
    if (Math.abs(behind) < 1.2) swell = Math.max(swell, lift * strength * Math.cos((behind / 2.4) * Math.PI) ** 2);
  }
  return swell;
}

// How large a hit's effects are at each combo tier. Lengths are in cells.
import type { ComboTier } from "../../model/events.ts";
import { type Rgb, rgb } from "../colours.ts";

type HitStyle = Readonly<{
  colour: Rgb;
  ribbonWidth: number;
  /** The number of particles from each of the two tiles. */
  particles: number;
  particleSize: number;
  burstReach: number;
  waveReach: number;
  waveLift: number;
  shake: number;
  /** How far the sky shifts towards warm colours, from 0 to 1. */
  heat: number;
}>;

export const MAX_PARTICLES = 150;

const COLOURS = [0xffc247, 0xffb52e, 0xff9a24, 0xff6f2e, 0xff4f86];

function styleAt(tier: ComboTier): HitStyle {
  return {
    colour: rgb(COLOURS[tier]),
    ribbonWidth: [0.05, 0.068, 0.086, 0.106, 0.13][tier],
    particles: [22, 48, 78, 112, MAX_PARTICLES][tier],
    particleSize: 0.1 + 0.008 * tier,
    burstReach: [1, 1.6, 2.2, 2.9, 3.8][tier],
    waveReach: [0.75, 1.5, 2.4, 3.7, 5.5][tier],
    waveLift: [0, 0.07, 0.1, 0.13, 0.16][tier],
    shake: [0, 0, 0.015, 0.03, 0.045][tier],
    heat: tier / 4,
  };
}

export const TIERS: Readonly<Record<ComboTier, HitStyle>> = {
  0: styleAt(0),
  1: styleAt(1),
  2: styleAt(2),
  3: styleAt(3),
  4: styleAt(4),
};

const BOMB: HitStyle = { ...TIERS[3], colour: rgb(0xff4a1e), waveReach: 2.6, waveLift: 0.25, shake: 0.07 };

/** A few larger particles that stay near the tiles. Nothing lifts or shakes, which would only look like jitter. */
function forMiniature(style: HitStyle): HitStyle {
  return {
    ...style,
    particles: Math.ceil(3 + style.particles / 16),
    particleSize: 1.7 * style.particleSize,
    burstReach: Math.min(style.burstReach, 1.6),
    waveReach: Math.min(style.waveReach, 1.5),
    waveLift: 0,
    shake: 0,
  };
}

export function hitStyleOf({ tier, bombed }: { tier: ComboTier; bombed: boolean }, miniature: boolean): HitStyle {
  const style = bombed ? BOMB : TIERS[tier];
  return miniature ? forMiniature(style) : style;
}

// How big the show is at each tier of a combo. Lengths are in cells.
import type { ComboTier } from "../../model/events.ts";
import { type Rgb, rgb } from "../colours.ts";

type Show = Readonly<{
  colour: Rgb;
  ribbonWidth: number;
  /** For each of the two tiles. */
  particles: number;
  burstReach: number;
  waveReach: number;
  waveLift: number;
  shake: number;
  /** How far the sky warms, from 0 to 1. */
  heat: number;
}>;

export const MOST_PARTICLES = 150;

const COLOURS = [0xffc247, 0xffb52e, 0xff9a24, 0xff6f2e, 0xff4f86];

function show(tier: ComboTier): Show {
  return {
    colour: rgb(COLOURS[tier]),
    ribbonWidth: [0.05, 0.068, 0.086, 0.106, 0.13][tier],
    particles: [22, 48, 78, 112, MOST_PARTICLES][tier],
    burstReach: [1, 1.6, 2.2, 2.9, 3.8][tier],
    waveReach: [0.75, 1.5, 2.4, 3.7, 5.5][tier],
    waveLift: [0, 0.07, 0.1, 0.13, 0.16][tier],
    shake: [0, 0, 0.015, 0.03, 0.045][tier],
    heat: tier / 4,
  };
}

export const TIERS: Readonly<Record<ComboTier, Show>> = { 0: show(0), 1: show(1), 2: show(2), 3: show(3), 4: show(4) };

const BOMB: Show = { ...TIERS[3], colour: rgb(0xff4a1e), waveReach: 2.6, waveLift: 0.25, shake: 0.07 };

export function showOf({ tier, bombed }: { tier: ComboTier; bombed: boolean }): Show {
  return bombed ? BOMB : TIERS[tier];
}

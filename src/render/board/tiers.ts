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
  shake: number;
  /** How far the sky warms, from 0 to 1. */
  heat: number;
}>;

export const MOST_PARTICLES = 150;

export const TIERS: Readonly<Record<ComboTier, Show>> = {
  0: { colour: rgb(0xffc247), ribbonWidth: 0.05, particles: 26, burstReach: 1.05, waveReach: 0.75, shake: 0, heat: 0 },
  1: {
    colour: rgb(0xffb52e),
    ribbonWidth: 0.068,
    particles: 44,
    burstReach: 1.45,
    waveReach: 1.4,
    shake: 0,
    heat: 0.25,
  },
  2: {
    colour: rgb(0xff9a24),
    ribbonWidth: 0.086,
    particles: 68,
    burstReach: 1.95,
    waveReach: 2.3,
    shake: 0.015,
    heat: 0.5,
  },
  3: {
    colour: rgb(0xff6f2e),
    ribbonWidth: 0.106,
    particles: 104,
    burstReach: 2.6,
    waveReach: 3.6,
    shake: 0.03,
    heat: 0.75,
  },
  4: {
    colour: rgb(0xff4f86),
    ribbonWidth: 0.13,
    particles: MOST_PARTICLES,
    burstReach: 3.4,
    waveReach: 5.5,
    shake: 0.045,
    heat: 1,
  },
};

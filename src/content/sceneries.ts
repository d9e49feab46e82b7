// The landscapes behind the board. Colours are 0xRRGGBB.
import type { ChapterName } from "../model/preferences.ts";

export type Sky = readonly [zenith: number, middle: number, horizon: number];

/** `height` and `width` stretch the peaks. `cover` is what grows or lies on them. */
export type Land = Readonly<{ seed: number; height: number; width: number; cover: "trees" | "blossom" | "snow" }>;

/** `fall` and `wind` are speeds, in screen lengths a second; `size` is a part of the screen's height. */
export type Weather = Readonly<{ colour: number; fall: number; wind: number; size: number; glows: boolean }>;

export type Scenery = Readonly<{
  /** The sky fades from each of these to the next, in a loop. */
  skies: readonly Sky[];
  ink: number;
  /** The colour of lamps, and of blossom. */
  glow: number;
  mist: number;
  /** The part of the lanterns that is lit without a combo. */
  lanterns: number;
  land: Land;
  weather: Weather | null;
}>;

export const LAKE: Omit<Scenery, "skies" | "ink"> = {
  glow: 0xff9938,
  mist: 1,
  lanterns: 0.35,
  land: { seed: 0, height: 1, width: 1, cover: "trees" },
  weather: null,
};

export const CHAPTER_SCENERY: Readonly<Record<ChapterName, Scenery>> = {
  blossom: {
    skies: [
      [0x2f3f80, 0x9a6fae, 0xffd0c0],
      [0x24508c, 0x6f93c4, 0xffe2c4],
      [0x3d3378, 0xb5669a, 0xffc4b0],
    ],
    ink: 0x1a1430,
    glow: 0xf0628f,
    mist: 0.9,
    lanterns: 0.1,
    land: { seed: 200, height: 0.72, width: 1.6, cover: "blossom" },
    weather: { colour: 0xffc4d6, fall: 0.05, wind: 0.035, size: 0.008, glows: false },
  },
  gorge: {
    skies: [
      [0x26304a, 0x8a5a4c, 0xffc873],
      [0x1a3848, 0x5c7466, 0xf5d98a],
      [0x38223c, 0xa34f40, 0xffb066],
    ],
    ink: 0x1a0e0c,
    glow: 0xe8541a,
    mist: 0.7,
    lanterns: 0.12,
    land: { seed: 400, height: 1.75, width: 1.05, cover: "blossom" },
    weather: { colour: 0xf07a28, fall: 0.07, wind: 0.16, size: 0.01, glows: false },
  },
  snow: {
    skies: [
      [0x0c1c42, 0x3d629c, 0xcfe6fa],
      [0x08283c, 0x2c7c8c, 0xc4f4ea],
      [0x1a1c4c, 0x5a5ea8, 0xe4dcfa],
    ],
    ink: 0x101c36,
    glow: 0xffb060,
    mist: 0.8,
    lanterns: 0.12,
    land: { seed: 600, height: 1.35, width: 1.7, cover: "snow" },
    weather: { colour: 0xffffff, fall: 0.08, wind: -0.02, size: 0.006, glows: true },
  },
  mist: {
    skies: [
      [0x061a20, 0x1d4f50, 0x8fc4ac],
      [0x0a1428, 0x2a4264, 0x9cb4cc],
      [0x0e1c1a, 0x35563e, 0xb6cc96],
    ],
    ink: 0x030c0e,
    glow: 0xd8d070,
    mist: 2.2,
    lanterns: 0.1,
    land: { seed: 800, height: 1.1, width: 0.65, cover: "trees" },
    weather: { colour: 0xd6ff7a, fall: -0.008, wind: 0.006, size: 0.007, glows: true },
  },
  festival: {
    skies: [
      [0x1c0a30, 0x7a1f48, 0xff9a54],
      [0x120c3c, 0x54249a, 0xff8a8a],
      [0x280a22, 0x98262c, 0xffb64e],
    ],
    ink: 0x120510,
    glow: 0xff9938,
    mist: 0.8,
    lanterns: 0.8,
    land: { seed: 1000, height: 0.85, width: 1.15, cover: "trees" },
    weather: { colour: 0xffc45c, fall: -0.06, wind: 0.01, size: 0.005, glows: true },
  },
};

export const CHAPTER_NAMES = Object.keys(CHAPTER_SCENERY) as readonly ChapterName[];

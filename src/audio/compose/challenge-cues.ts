// The cues of obstacles, items, stages and rewards.
import { AFTER_HIT, type Cue } from "./cue.ts";

/** Two knocks on a slab. */
export const KNOCK: Cue = [
  { instrument: "stone", steps: [0], level: 0.46, seconds: 0.1 },
  { instrument: "stone", steps: [-1], at: 0.1, level: 0.32, seconds: 0.1 },
];

/** Tiles scrape along and click into place. It is quiet, because with a shift rule it follows most pairs. */
export const SLIDE: Cue = [
  { instrument: "stone", steps: [6, 5, 4, 3, 2], gap: 0.032, level: 0.11, seconds: 0.02 },
  { instrument: "tile", steps: [-2, -3], at: AFTER_HIT, gap: 0.035, level: 0.14, seconds: 0.06 },
];

/** A crack, splinters, and two drops of water. */
export const THAW: Cue = [
  { instrument: "tile", steps: [9, 7, 9], gap: 0.025, level: 0.12, seconds: 0.03 },
  { instrument: "chime", steps: [9, 7, 8], at: AFTER_HIT, gap: 0.04, level: 0.1, seconds: 0.1 },
  { instrument: "chime", steps: [5, 8], at: 0.36, gap: 0.13, level: 0.11, seconds: 0.1, bend: -5 },
];

/** A brush of silk and a rising string. */
export const UNVEIL: Cue = [
  { instrument: "cymbal", steps: [3], level: 0.05, seconds: 0.04 },
  { instrument: "zheng", steps: [5], level: 0.15, seconds: 0.2, bend: -5 },
];

/** A match is struck, and the fuse sputters. */
export const FUSE: Cue = [
  { instrument: "cymbal", steps: [4], level: 0.13, seconds: 0.3 },
  { instrument: "tile", steps: [7, 9, 6, 9, 8, 9], gap: 0.055, level: 0.13, seconds: 0.02 },
  { instrument: "pipa", steps: [-2, -1, 0], gap: 0.09, level: 0.2, seconds: 0.08, bend: -2 },
];

export const FUSE_OUT: Cue = [
  { instrument: "cymbal", steps: [-2], level: 0.08, seconds: 0.03 },
  { instrument: "pipa", steps: [0, -2], gap: 0.08, level: 0.2, seconds: 0.08, bend: 3 },
];

/** A firecracker's bang, and rubble coming down. */
export const BLAST: Cue = [
  { instrument: "drum", steps: [-12], level: 0.5, seconds: 0.7, bend: 12 },
  { instrument: "stone", steps: [-4], level: 0.36, seconds: 0.12 },
  { instrument: "cymbal", steps: [-7], level: 0.22, seconds: 0.4 },
  { instrument: "stone", steps: [3, 0, 4, -1, 2], at: 0.14, gap: 0.063, level: 0.13, seconds: 0.06 },
];

/** The clock's ticks slow to a stop under a held bell. */
export const HOURGLASS: Cue = [
  { instrument: "block", steps: [8, 6], gap: 0.09, level: 0.26, seconds: 0.1 },
  { instrument: "block", steps: [5, 3], at: 0.24, gap: 0.26, level: 0.2, seconds: 0.1 },
  { instrument: "chime", steps: [0, 5], at: 0.5, gap: 0.02, level: 0.17, seconds: 1.4 },
];

export const GIFT: Cue = [
  { instrument: "block", steps: [9], level: 0.11, seconds: 0.05 },
  { instrument: "chime", steps: [5, 7, 8], at: AFTER_HIT + 0.1, gap: 0.075, level: 0.17, seconds: 0.4 },
  { instrument: "pipa", steps: [5, 8], at: AFTER_HIT + 0.1, gap: 0.15, level: 0.15, seconds: 0.15 },
];

/** A rising and a falling run spread out from one note, as the board grows outwards. */
export const BOARD_GROWS: Cue = [
  { instrument: "drum", steps: [-7], level: 0.11, seconds: 0.1 },
  { instrument: "zheng", steps: [1, 2, 3, 4, 5], at: AFTER_HIT, gap: 0.1, level: 0.17, seconds: 0.3 },
  { instrument: "zheng", steps: [-1, -2, -3, -4, -5], at: AFTER_HIT + 0.05, gap: 0.1, level: 0.17, seconds: 0.3 },
  { instrument: "gong", steps: [-5], at: 0.7, level: 0.24, seconds: 1.6, bend: -2 },
];

/** A short fanfare, and the patter of a deal. */
export const FRESH_BOARD: Cue = [
  { instrument: "block", steps: [3], level: 0.11, seconds: 0.08 },
  { instrument: "pipa", steps: [0, 0, 3, 5], at: AFTER_HIT + 0.05, gap: 0.11, level: 0.28, seconds: 0.16 },
  { instrument: "cymbal", steps: [0], at: 0.56, level: 0.11, seconds: 0.7 },
  { instrument: "tile", steps: [0, 1, 2, 3, 4, 5], at: 0.66, gap: 0.055, level: 0.15, seconds: 0.06 },
];

/** A string snaps and sags. */
export const LIFE_LOST: Cue = [
  { instrument: "stone", steps: [8], level: 0.13, seconds: 0.03 },
  { instrument: "pipa", steps: [0, -3, -5], at: AFTER_HIT, gap: 0.19, level: 0.28, seconds: 0.25, bend: 4 },
  { instrument: "gong", steps: [-8], at: 0.56, level: 0.2, seconds: 0.9, bend: 3 },
];

/** A ratchet winds round and locks. */
export const TURN: Cue = [
  { instrument: "block", steps: [-3, -2, -1, 0, 1, 2], gap: 0.065, level: 0.11, seconds: 0.02 },
  { instrument: "zheng", steps: [-2, 0, 3, 0], at: AFTER_HIT, gap: 0.07, level: 0.14, seconds: 0.15, bend: -3 },
  { instrument: "drum", steps: [-5], at: 0.46, level: 0.17, seconds: 0.1 },
];

/** This is short, because up to three stars play in a row. */
export const STAR: Cue = [
  { instrument: "chime", steps: [5, 8], gap: 0.06, level: 0.26, seconds: 0.5 },
  { instrument: "zheng", steps: [0, 3, 5], gap: 0.02, level: 0.16, seconds: 0.35 },
  { instrument: "cymbal", steps: [4], at: 0.06, level: 0.05, seconds: 0.15 },
];

/** A gong swells, a sweep climbs out of it, and chimes hang above. */
export const REVEAL: Cue = [
  { instrument: "gong", steps: [-5], level: 0.26, seconds: 2.5, bend: -2 },
  { instrument: "zheng", steps: [-5, -2, 0, 1, 3, 5, 6, 8], at: 0.25, gap: 0.09, level: 0.19, seconds: 0.7 },
  { instrument: "chime", steps: [9, 8, 6, 8, 5], at: 1, gap: 0.2, level: 0.2, seconds: 1.2 },
  { instrument: "cymbal", steps: [2], at: 1, level: 0.09, seconds: 1.2 },
];

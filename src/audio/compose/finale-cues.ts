// The cues of the last pair and of the result page.
import type { Cue } from "./cue.ts";

/** A heavy seal comes down on paper, and a low string rings after it. */
export const SEAL: Cue = [
  { instrument: "drum", steps: [-10], level: 0.42, seconds: 0.25, bend: 5 },
  { instrument: "stone", steps: [-3], level: 0.34, seconds: 0.1 },
  { instrument: "zheng", steps: [-5, -2, 0], at: 0.05, gap: 0.02, level: 0.16, seconds: 1.2 },
  { instrument: "gong", steps: [-5], at: 0.05, level: 0.14, seconds: 1.4 },
];

/** A bugle call on the pipa, which lands on the home note under chimes. */
export const BEST: Cue = [
  { instrument: "pipa", steps: [0, 0, 0, 3], gap: 0.09, level: 0.3, seconds: 0.1 },
  { instrument: "pipa", steps: [3, 5], at: 0.45, gap: 0.14, level: 0.34, seconds: 0.5 },
  { instrument: "chime", steps: [5, 7, 8, 9, 8, 5], at: 0.59, gap: 0.08, level: 0.16, seconds: 0.7 },
  { instrument: "cymbal", steps: [2], at: 0.59, level: 0.1, seconds: 0.9 },
];

/** The win of a board cleared in one chain: a sweep over the whole zheng, and a peal of bells over three gongs. */
export const PERFECT: Cue = [
  { instrument: "zheng", steps: [-10, -7, -5, -2, 0, 2, 3, 5, 7, 8], gap: 0.045, level: 0.2, seconds: 0.3 },
  { instrument: "chime", steps: [9, 8, 7, 5, 8, 7, 5, 3, 7, 8], at: 0.45, gap: 0.12, level: 0.24, seconds: 0.5 },
  { instrument: "gong", steps: [0, -2, -5], at: 0.45, gap: 0.6, level: 0.22, seconds: 1.8, bend: -2 },
  { instrument: "drum", steps: [-7, -7, -10], at: 0.45, gap: 0.6, level: 0.28, seconds: 0.4, bend: 4 },
  { instrument: "zheng", steps: [-5, -2, 0, 3, 5], at: 1.65, gap: 0.03, level: 0.2, seconds: 1.8 },
  { instrument: "chime", steps: [0, 5], at: 1.65, level: 0.2, seconds: 1.6 },
  { instrument: "cymbal", steps: [0], at: 1.65, level: 0.15, seconds: 1.2 },
];

// The cues of the result page.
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

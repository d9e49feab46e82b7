// The cues of something that the lanterns have earned.
import type { Cue } from "./cue.ts";

/** A temple bell from across the water, a slow sweep of the zheng, and chimes that drift away. */
export const SIGHT: Cue = [
  { instrument: "gong", steps: [-5], level: 0.2, seconds: 2.5 },
  { instrument: "zheng", steps: [-5, -2, 0, 1, 2, 3, 5], at: 0.15, gap: 0.085, level: 0.18, seconds: 0.9 },
  { instrument: "chime", steps: [8, 7, 5, 7, 8, 9], at: 0.85, gap: 0.2, level: 0.17, seconds: 1 },
  { instrument: "zheng", steps: [-5, 0, 3], at: 1.85, gap: 0.04, level: 0.15, seconds: 1.6 },
];

/** A box is opened, and something in it shines. */
export const LOOK: Cue = [
  { instrument: "block", steps: [3, 5], gap: 0.1, level: 0.22, seconds: 0.1 },
  { instrument: "chime", steps: [3, 5, 7, 9], at: 0.25, gap: 0.09, level: 0.2, seconds: 0.9 },
  { instrument: "zheng", steps: [-2, 0, 5], at: 0.52, gap: 0.03, level: 0.16, seconds: 1.2 },
];

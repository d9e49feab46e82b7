// The cues of a match: its countdown, and attacks from launch to landing.
import type { Attack } from "../../model/combat.ts";
import { AFTER_HIT, type Cue } from "./cue.ts";

/** A war drum and a plucked note that climbs with each second. */
export function countdown(secondsLeft: number): Cue {
  return [
    { instrument: "drum", steps: [-7], level: 0.32, seconds: 0.3, bend: 3 },
    { instrument: "pipa", steps: [4 - secondsLeft], level: 0.34, seconds: 0.25 },
  ];
}

/** The countdown ends on the octave, with a cymbal and a gong. */
export const START: Cue = [
  { instrument: "pipa", steps: [5, 8], gap: 0.03, level: 0.3, seconds: 0.6 },
  { instrument: "drum", steps: [-10], level: 0.3, seconds: 0.6, bend: 4 },
  { instrument: "cymbal", steps: [0], level: 0.14, seconds: 0.8 },
  { instrument: "gong", steps: [-5], level: 0.24, seconds: 1.4, bend: -2 },
];

/** A bowstring is let go, and the arrow whistles away. */
export const FIRE: Cue = [
  { instrument: "stone", steps: [5], level: 0.14, seconds: 0.03 },
  { instrument: "pipa", steps: [-2, 1, 4, 7], at: AFTER_HIT, gap: 0.045, level: 0.22, seconds: 0.08, bend: -5 },
  { instrument: "cymbal", steps: [5], at: AFTER_HIT + 0.1, level: 0.09, seconds: 0.2, bend: -7 },
];

/** A watchman's alarm on two notes. Like the next cue, it can come with the attacker's hit. */
export const ALARM: Cue = [
  { instrument: "block", steps: [7], level: 0.13, seconds: 0.05 },
  { instrument: "chime", steps: [6, 5, 6, 5, 6, 5], at: AFTER_HIT, gap: 0.11, level: 0.22, seconds: 0.06 },
  { instrument: "drum", steps: [-5, -5, -5], at: AFTER_HIT, gap: 0.22, level: 0.22, seconds: 0.12, bend: 2 },
];

/** The arrow glances off, and clatters to the ground. */
export const DEFLECT: Cue = [
  { instrument: "tile", steps: [8], level: 0.15, seconds: 0.04 },
  { instrument: "block", steps: [6, 3, 1], at: AFTER_HIT, gap: 0.08, level: 0.16, seconds: 0.06, bend: 4 },
];

/** Blade meets blade, and rings. */
export const PARRY: Cue = [
  { instrument: "tile", steps: [6], level: 0.15, seconds: 0.04 },
  { instrument: "cymbal", steps: [6, 8], at: AFTER_HIT, gap: 0.09, level: 0.15, seconds: 0.12 },
  { instrument: "chime", steps: [8, 9], at: AFTER_HIT, gap: 0.09, level: 0.22, seconds: 0.6, bend: -1 },
];

export const LANDINGS: Readonly<Record<Attack, Cue>> = {
  // Slabs drop onto the board.
  obstacle: [
    { instrument: "stone", steps: [-2, -5, -3], gap: 0.12, level: 0.4, seconds: 0.12 },
    { instrument: "drum", steps: [-9, -11], gap: 0.12, level: 0.3, seconds: 0.3, bend: 5 },
  ],
  // A cloth sweeps over, and the strings sink into the dark.
  blindfold: [
    { instrument: "cymbal", steps: [-5], level: 0.14, seconds: 0.4, bend: 7 },
    { instrument: "zheng", steps: [3, 0, -2, -5, -7], gap: 0.07, level: 0.22, seconds: 0.3, bend: 3 },
    { instrument: "gong", steps: [-9], at: 0.3, level: 0.2, seconds: 0.9, bend: 2 },
  ],
  // A chain rattles, and a bolt shoots home.
  handLock: [
    { instrument: "tile", steps: [7, 5, 8, 6, 9, 7], gap: 0.035, level: 0.26, seconds: 0.04 },
    { instrument: "block", steps: [2, -3], at: 0.26, gap: 0.07, level: 0.42, seconds: 0.08 },
    { instrument: "pipa", steps: [-5], at: 0.33, level: 0.3, seconds: 0.08 },
  ],
  // A glassy figure, and the same one backwards.
  mirror: [
    { instrument: "chime", steps: [2, 4, 7, 9], gap: 0.06, level: 0.22, seconds: 0.15, bend: -2 },
    { instrument: "chime", steps: [9, 7, 4, 2], at: 0.32, gap: 0.06, level: 0.22, seconds: 0.15, bend: 2 },
  ],
};

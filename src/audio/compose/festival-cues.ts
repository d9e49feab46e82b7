// The cues of the Festival: its approach, its opening, its answer to each pair, and its end.
import type { Mood } from "../mood.ts";
import { AFTER_HIT, type Cue } from "./cue.ts";
import { hitStep } from "./hits.ts";

/** From this part of a full meter on, each pair is followed by a sign that the Festival is near. */
const NEAR = 0.6;

/** A string of firecrackers, and the great gong. */
export const OPENING: Cue = [
  { instrument: "block", steps: [7], level: 0.11, seconds: 0.05 },
  { instrument: "gong", steps: [-5], at: AFTER_HIT, level: 0.3, seconds: 2, bend: -2 },
  { instrument: "cymbal", steps: [0], at: AFTER_HIT, level: 0.16, seconds: 1 },
  { instrument: "stone", steps: [8, 5, 9, 6, 8, 9], at: AFTER_HIT, gap: 0.058, level: 0.16, seconds: 0.04 },
];

/** A roll of the drum and a run up the pipa, cut off by cymbal and gong. */
export const FLOURISH: Cue = [
  { instrument: "drum", steps: [-7, -7, -7, -7, -7, -7], gap: 0.08, level: 0.2, seconds: 0.1, bend: 3 },
  { instrument: "pipa", steps: [-2, -1, 0, 1, 2, 3, 5], gap: 0.08, level: 0.24, seconds: 0.14 },
  { instrument: "drum", steps: [-10], at: 0.48, level: 0.3, seconds: 0.5, bend: 4 },
  { instrument: "cymbal", steps: [0], at: 0.48, level: 0.15, seconds: 1.1 },
  { instrument: "gong", steps: [0], at: 0.48, level: 0.18, seconds: 1.4, bend: -2 },
];

/** What follows a hit: an answer during the Festival, and a sign as it nears. */
export function afterHit(count: number, { festival, meter }: Mood): Cue {
  if (festival) return answer(hitStep(count));
  return meter >= NEAR ? sign((meter - NEAR) / (1 - NEAR)) : [];
}

/** The pipa leaps up to the hit's own note, and a small cymbal closes on it. */
function answer(step: number): Cue {
  return [
    { instrument: "pipa", steps: [step - 2, step], at: AFTER_HIT, gap: 0.09, level: 0.26, seconds: 0.12 },
    { instrument: "cymbal", steps: [5], at: AFTER_HIT + 0.09, level: 0.08, seconds: 0.08 },
  ];
}

/** Three taps on a small gong, which are higher, quicker and louder as `nearness` goes from 0 to 1. */
function sign(nearness: number): Cue {
  const lowest = Math.round(5 * nearness) - 2;
  const [gap, level] = [0.12 - 0.05 * nearness, 0.1 + 0.08 * nearness];
  return [{ instrument: "gong", steps: [lowest, lowest + 1, lowest + 2], at: AFTER_HIT, gap, level, seconds: 0.1 }];
}

// The cues of the goals. Each comes together with a hit, so it opens with one light touch and holds the rest back.
import type { GameEvent } from "../../model/events.ts";
import { AFTER_HIT, type Cue } from "./cue.ts";

/** A breath of air, and bells that climb and slow down as the lantern floats off. */
const LANTERN_RISES: Cue = [
  { instrument: "block", steps: [7], level: 0.11, seconds: 0.04 },
  { instrument: "zheng", steps: [0, 1, 3, 5], at: AFTER_HIT, gap: 0.09, level: 0.18, seconds: 0.6, bend: -2 },
  { instrument: "chime", steps: [6, 8, 9], at: 0.56, gap: 0.24, level: 0.16, seconds: 1.1 },
  { instrument: "cymbal", steps: [3], at: AFTER_HIT, level: 0.04, seconds: 0.9 },
];

/** The key turns in its wards, the bolt drops, and the lock rings. */
const LOCK_OPENS: Cue = [
  { instrument: "tile", steps: [8], level: 0.12, seconds: 0.03 },
  { instrument: "stone", steps: [5, 7, 9], at: AFTER_HIT, gap: 0.04, level: 0.16, seconds: 0.02 },
  { instrument: "block", steps: [-2], at: 0.32, level: 0.34, seconds: 0.1 },
  { instrument: "chime", steps: [3, 5, 8], at: 0.36, gap: 0.03, level: 0.16, seconds: 0.8 },
];

/** One bang, and then a string of small ones at uneven gaps. */
const FIRECRACKERS: Cue = [
  { instrument: "stone", steps: [9], level: 0.12, seconds: 0.02 },
  { instrument: "drum", steps: [-10], at: AFTER_HIT, level: 0.42, seconds: 0.3, bend: 10 },
  { instrument: "cymbal", steps: [-3], at: AFTER_HIT, level: 0.16, seconds: 0.25 },
  { instrument: "stone", steps: [4, 8, 2, 7, 3, 9, 5], at: AFTER_HIT, gap: 0.073, level: 0.24, seconds: 0.03 },
  { instrument: "block", steps: [1, 6, 0, 4], at: 0.29, gap: 0.107, level: 0.2, seconds: 0.02 },
];

/** The fuse sputters, and its warning is higher the shorter it is. */
function sputter(moves: number): Cue {
  return [
    { instrument: "tile", steps: [9], level: 0.12, seconds: 0.02 },
    { instrument: "cymbal", steps: [4, 4, 4], at: AFTER_HIT, gap: 0.06, level: 0.06, seconds: 0.04 },
    { instrument: "pipa", steps: [6 - moves, 6 - moves], at: 0.24, gap: 0.1, level: 0.2, seconds: 0.06 },
  ];
}

/** A hiss, and a string that goes slack. */
const FIZZLE: Cue = [
  { instrument: "tile", steps: [1], level: 0.12, seconds: 0.03 },
  { instrument: "cymbal", steps: [1], at: AFTER_HIT, level: 0.13, seconds: 0.6 },
  { instrument: "pipa", steps: [1, -1, -4], at: 0.26, gap: 0.15, level: 0.26, seconds: 0.2, bend: 5 },
];

/** A bowl is set down, and the counter's bell rings twice. */
const SERVED: Cue = [
  { instrument: "stone", steps: [2], level: 0.12, seconds: 0.04 },
  { instrument: "chime", steps: [9, 9], at: AFTER_HIT, gap: 0.12, level: 0.2, seconds: 0.45 },
  { instrument: "pipa", steps: [3, 5], at: 0.44, gap: 0.09, level: 0.17, seconds: 0.12, bend: -2 },
];

/** A bead clicks against the last. */
const PEARL: Cue = [
  { instrument: "tile", steps: [6], level: 0.12, seconds: 0.02 },
  { instrument: "stone", steps: [9, 9], at: AFTER_HIT, gap: 0.045, level: 0.1, seconds: 0.02 },
];

/** The whole string is poured into a dish. */
const STRING_COMPLETE: Cue = [
  ...PEARL,
  { instrument: "chime", steps: [9, 8, 7, 6, 5, 6, 7, 8, 9], at: 0.26, gap: 0.05, level: 0.14, seconds: 0.3 },
];

/** Any other event gets no notes. */
export function goalCueFor(event: GameEvent): Cue {
  switch (event.type) {
    case "lanternFreed":
      return LANTERN_RISES;
    case "lockOpened":
      return LOCK_OPENS;
    case "firecrackerBurst":
      return FIRECRACKERS;
    case "fuseRanLow":
      return sputter(event.moves);
    case "fuseBurntDown":
      return FIZZLE;
    case "orderServed":
      return SERVED;
    case "pearlStrung":
      return event.left > 0 ? PEARL : STRING_COMPLETE;
    default:
      return [];
  }
}

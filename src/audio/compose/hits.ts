// The notes of a combo hit: a ladder up the piece's scale, then a circle in its top octave.
import type { ComboTier } from "../../model/events.ts";
import type { Note } from "./note.ts";
import { fromHome, type Key, OCTAVE } from "./scale.ts";

export type Hit = Readonly<{ count: number; tier: ComboTier; tierRose: boolean }>;

const LADDER_HITS = 10;
/** Steps above the home note: a turning figure that never passes the ladder's top or repeats a note. */
const CIRCLE: readonly number[] = [7, 8, 6, 7, 5, 6, 8, 9];
/** Steps below the hit's note. Each tier adds the next, strummed a moment later. */
const HARMONY: readonly number[] = [OCTAVE, 2, OCTAVE + 2, 2 * OCTAVE];
const STRUM_SECONDS = 0.022;
const SWEEP_GAP_SECONDS = 0.035;

export function hitNotes(key: Key, { count, tier, tierRose }: Hit): Note[] {
  const step = count <= LADDER_HITS ? count - 1 : CIRCLE[(count - LADDER_HITS - 1) % CIRCLE.length];
  const pitch = fromHome(key, step);
  const harmony = HARMONY.slice(0, tier).map(
    (below, index): Note => ({
      instrument: "zheng",
      at: (index + 1) * STRUM_SECONDS,
      pitch: fromHome(key, step - below),
      seconds: 0.7,
      level: 0.15,
      seat: index % 2 === 0 ? "left" : "right",
    }),
  );
  return [
    { instrument: "zheng", at: 0, pitch, seconds: 0.8, level: 0.53 },
    { instrument: "chime", at: 0, pitch, seconds: 0.9, level: 0.38 },
    ...harmony,
    ...(tierRose ? flourish(key, step, tier) : []),
  ];
}

/** A drum and a sweep up to the hit's note, longer at each tier; then a cymbal, and then a gong as well. */
function flourish(key: Key, step: number, tier: ComboTier): Note[] {
  const length = 1 + 2 * tier;
  const notes = Array.from(
    { length },
    (_, index): Note => ({
      instrument: "zheng",
      at: 0.12 + index * SWEEP_GAP_SECONDS,
      pitch: fromHome(key, step - length + 1 + index),
      seconds: 0.35,
      level: 0.1 + (0.08 * index) / length,
      seat: index < length / 2 ? "left" : "right",
    }),
  );
  notes.push({
    instrument: "drum",
    at: 0,
    pitch: fromHome(key, -10),
    seconds: 0.6,
    level: 0.14 + 0.04 * tier,
    bend: 4,
  });
  if (tier >= 3) notes.push({ instrument: "cymbal", at: 0.01, pitch: fromHome(key, 0), seconds: 1.2, level: 0.14 });
  if (tier >= 4) notes.push({ instrument: "gong", at: 0.01, pitch: fromHome(key, -5), seconds: 2.5, level: 0.26 });
  return notes;
}

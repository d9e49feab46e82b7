// The notes of a combo hit. Successive hits climb the piece's scale, and then loop in its top octave.
import type { ComboTier } from "../../model/events.ts";
import { milestonesReached } from "../../model/milestones.ts";
import type { LeadName } from "../../model/preferences.ts";
import { LEAD_VOICES } from "./lead-voices.ts";
import type { Note } from "./note.ts";
import { fromHome, type Key, OCTAVE } from "./scale.ts";
import { topLayer } from "./score.ts";

export type Hit = Readonly<{ count: number; tier: ComboTier; tierRose: boolean }>;

const RISING_HITS = 10;
/**
 * In scale steps above the home note. The loop never goes above the last rising hit, or plays a note twice in a row.
 */
const TOP_LOOP: readonly number[] = [7, 8, 6, 7, 5, 6, 8, 9];
/** In scale steps below the hit's note. Each combo tier adds one more of these, played slightly later as in a strum. */
const HARMONY: readonly number[] = [OCTAVE, 2, OCTAVE + 2, 2 * OCTAVE];
const STRUM_SECONDS = 0.022;
const SWEEP_GAP_SECONDS = 0.035;
const PHRASE: readonly number[] = [0, 2, 3, 4, 5];
const PHRASE_GAP_SECONDS = 0.27;

/** The note of a chain's nth hit, in scale steps above the home note. */
export function hitStep(count: number): number {
  return count <= RISING_HITS ? count - 1 : TOP_LOOP[(count - RISING_HITS - 1) % TOP_LOOP.length];
}

export function hitNotes(key: Key, { count, tier, tierRose }: Hit, lead: LeadName = "zheng"): Note[] {
  const step = hitStep(count);
  const milestone = milestonesReached(count) > milestonesReached(count - 1);
  const pitch = fromHome(key, step);
  const harmony = HARMONY.slice(0, tier).map(
    (below, index): Note => ({
      instrument: "zheng",
      at: (index + 1) * STRUM_SECONDS,
      pitch: fromHome(key, step - below),
      seconds: 0.7,
      level: 0.15,
      pan: index % 2 === 0 ? "left" : "right",
    }),
  );
  return [
    ...LEAD_VOICES[lead](pitch),
    ...harmony,
    ...(tierRose || milestone ? flourish(key, step, topLayer(count)) : []),
  ];
}

/** A short tune, as hits would play it, by which the player can choose an instrument. */
export function leadPhrase(key: Key, lead: LeadName): Note[] {
  return PHRASE.flatMap((step, index) =>
    LEAD_VOICES[lead](fromHome(key, step)).map((note) => ({
      ...note,
      at: note.at + index * PHRASE_GAP_SECONDS,
      level: 0.7 * note.level,
    })),
  );
}

/**
 * Marks a new layer of the music with a drum and a run up to the hit's note, longer at each layer. From the third it has
 * a cymbal, and from the fourth a gong.
 */
function flourish(key: Key, step: number, layer: number): Note[] {
  const length = 1 + 2 * layer;
  const notes = Array.from(
    { length },
    (_, index): Note => ({
      instrument: "zheng",
      at: 0.12 + index * SWEEP_GAP_SECONDS,
      pitch: fromHome(key, step - length + 1 + index),
      seconds: 0.35,
      level: 0.1 + (0.08 * index) / length,
      pan: index < length / 2 ? "left" : "right",
    }),
  );
  notes.push({
    instrument: "drum",
    at: 0,
    pitch: fromHome(key, -10),
    seconds: 0.6,
    level: 0.14 + 0.04 * Math.min(layer, 4),
    bend: 4,
  });
  if (layer >= 3) notes.push({ instrument: "cymbal", at: 0.01, pitch: fromHome(key, 0), seconds: 1.2, level: 0.14 });
  if (layer >= 4) notes.push({ instrument: "gong", at: 0.01, pitch: fromHome(key, -5), seconds: 2.5, level: 0.26 });
  return notes;
}

// How each lead instrument plays the note of a hit. They are about equally loud, and all sound at once.
import type { LeadName } from "../../model/preferences.ts";
import type { Note } from "./note.ts";

export const LEAD_VOICES: Readonly<Record<LeadName, (pitch: number) => Note[]>> = {
  zheng: (pitch) => [
    { instrument: "zheng", at: 0, pitch, seconds: 0.8, level: 0.53 },
    { instrument: "chime", at: 0, pitch, seconds: 0.9, level: 0.38 },
  ],
  // A roll of the fingers. The string is thin, so a soft chime gives it a body.
  pipa: (pitch) => [
    ...[0.75, 0.65, 0.6, 0.55].map(
      (level, finger): Note => ({
        instrument: "pipa",
        at: finger * 0.065,
        pitch,
        seconds: finger < 3 ? 0.065 : 0.4,
        level,
      }),
    ),
    { instrument: "chime", at: 0, pitch, seconds: 0.5, level: 0.25 },
  ],
  dizi: (pitch) => [{ instrument: "dizi", at: 0, pitch, seconds: 0.34, level: 0.5, bend: -1 }],
  // A low string slides up to its note, under the harmonic of the octave.
  guqin: (pitch) => [
    { instrument: "guqin", at: 0, pitch: pitch - 12, seconds: 1, level: 0.6, bend: -2, vibrato: true },
    { instrument: "guqin", at: 0, pitch, seconds: 0.7, level: 0.3 },
  ],
  bells: (pitch) => [{ instrument: "bells", at: 0, pitch, seconds: 1.2, level: 1 }],
};

// What the app has asked of the sound, and the gains that follow from it.
import type { LeadName, Volumes } from "../model/preferences.ts";

export type Settings = Readonly<{ volumes: Volumes; paused: boolean; hidden: boolean; lead?: LeadName }>;

/** Gains, from 0 to 1. */
export type Levels = Readonly<{ master: number; music: number; effects: number }>;

export const DEFAULT_SETTINGS: Settings = {
  volumes: { master: 0.8, music: 0.7, effects: 0.9, muted: false },
  paused: false,
  hidden: false,
};

const PAUSED_MUSIC_GAIN = 0.4;
/** Makes half a slider's travel about half as loud (-9 dB). */
const LOUDNESS_EXPONENT = 1.5;

export function levelsFor({ volumes, paused, hidden }: Settings): Levels {
  return {
    master: hidden || volumes.muted ? 0 : gainFor(volumes.master),
    music: gainFor(volumes.music) * (paused ? PAUSED_MUSIC_GAIN : 1),
    effects: gainFor(volumes.effects),
  };
}

function gainFor(volume: number): number {
  return volume > 0 ? Math.min(volume, 1) ** LOUDNESS_EXPONENT : 0;
}

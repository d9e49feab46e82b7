// The interface that the app uses for all sound. The audio engine is loaded only after the first user gesture.
import { retrying } from "../download/retrying.ts";
import type { GameEvent } from "../model/events.ts";
import type { LeadName, PieceName, Volumes } from "../model/preferences.ts";
import { nextTask } from "../tasks/time-slicing.ts";
import type { InterfaceCue } from "./compose/cues.ts";
import { CALM, type Mood } from "./mood.ts";
import type { Device } from "./playback/device.ts";
import { DEFAULT_SETTINGS, levelsFor, type Settings } from "./settings.ts";

export type Sound = {
  /** Call on every user gesture: it loads and starts the sound, or tries again. */
  wake(): void;
  setVolumes(volumes: Volumes): void;
  setLead(lead: LeadName): void;
  /**
   * Starts a piece, or stops the music. If that piece is already playing it carries on, but its mood and ducking are
   * reset, as for a new game.
   */
  setPiece(piece: PieceName | null): void;
  /** Says how the game stands. Call it before `react` is given the events that led there. It is cheap to call often. */
  setMood(mood: Mood): void;
  setPaused(paused: boolean): void;
  setHidden(hidden: boolean): void;
  react(event: GameEvent): void;
  /**
   * Plays a sound of the interface. On a result, `star` is for a star, `seal` for the grade, `best` for a personal
   * best, and `reveal` for a hidden level appearing or the campaign being won. `nudge` reminds the player of the hint.
   * `sight` and `look` are for what the lanterns earn, and the name of a lead instrument plays a phrase on it.
   */
  cue(name: InterfaceCue): void;
};

/**
 * An iPhone's silent switch mutes a page unless it plays as music does. That also stops other apps' music, so it is
 * asked for only while the game can be heard.
 */
function claimAudioSession(settings: Settings): void {
  const { navigator } = globalThis as { navigator?: { audioSession?: { type: string } } };
  if (navigator?.audioSession) navigator.audioSession.type = levelsFor(settings).master > 0 ? "playback" : "ambient";
}

export function createSound(): Sound {
  const importDevice = retrying(() => import("./playback/device.ts"));
  let settings = DEFAULT_SETTINGS;
  let piece: PieceName | null = null;
  let mood = CALM;
  let device: Device | null = null;
  let loading = false;

  function load(): void {
    loading = true;
    claimAudioSession(settings);
    // The gesture has work of its own to do.
    nextTask()
      .then(importDevice)
      .then(({ openDevice }) => openDevice())
      .then((opened) => {
        device = opened;
        opened.engine.apply(settings);
        opened.engine.setPiece(piece);
        opened.engine.setMood(mood);
        opened.resume();
      })
      .catch((error: unknown) => console.warn("Sound could not start; the game plays on without it.", error))
      .finally(() => {
        loading = false;
      });
  }

  function change(changes: Partial<Settings>): void {
    settings = { ...settings, ...changes };
    claimAudioSession(settings);
    device?.engine.apply(settings);
  }

  return {
    wake() {
      if (device) device.resume();
      else if (!loading) load();
    },
    setVolumes: (volumes) => change({ volumes }),
    setLead: (lead) => change({ lead }),
    setPiece(name) {
      piece = name;
      mood = CALM;
      device?.engine.setPiece(name);
    },
    setMood(next) {
      mood = next;
      device?.engine.setMood(next);
    },
    setPaused: (paused) => change({ paused }),
    setHidden(hidden) {
      change({ hidden });
      if (!hidden) device?.restart();
    },
    react: (event) => device?.engine.react(event),
    cue: (name) => device?.engine.cue(name),
  };
}

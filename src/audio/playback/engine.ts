// Routes the settings and the game events to the music player, the sound effects and the mixer.
import { PIECES } from "../../content/pieces/index.ts";
import type { ComboTier, GameEvent } from "../../model/events.ts";
import type { PieceName } from "../../model/preferences.ts";
import { eventNotes, type InterfaceCue, interfaceNotes } from "../compose/cues.ts";
import type { Lead } from "../compose/lead.ts";
import type { Note } from "../compose/note.ts";
import type { Key } from "../compose/scale.ts";
import { DEFAULT_SETTINGS, levelsFor, type Settings } from "../settings.ts";
import { createMixer } from "./mixer.ts";
import { createMusicPlayer } from "./music-player.ts";
import { createSampler } from "./sampler.ts";
import type { SampleSet } from "./samples.ts";
import type { BaseContext } from "./tone.ts";

export type Engine = {
  apply(settings: Settings): void;
  /** A piece that is not yet playing starts `from` seconds into its loop. */
  setPiece(name: PieceName | null, from?: number): void;
  setLead(lead: Lead): void;
  react(event: GameEvent): void;
  cue(name: InterfaceCue): void;
};

const HIT_DUCK = { depth: 0.7, seconds: 0.1 } as const;
/** The music stays ducked for as long as the win and loss cues last. */
const ENDING_DUCK = { depth: 0.1, seconds: 3 } as const;

/**
 * The engine is silent until the first `apply`. Cues are dropped while `isRunning` is false, or they would all sound at
 * once when the output starts again.
 */
export function createEngine(context: BaseContext, samples: SampleSet, isRunning: () => boolean): Engine {
  const mixer = createMixer(context);
  const musicPlayer = createMusicPlayer(samples, mixer.music);
  const effects = createSampler(samples, mixer.effects);
  let settings = DEFAULT_SETTINGS;
  let pieceName: PieceName | null = null;
  let key: Key = PIECES.menu;
  let tier: ComboTier = 0;
  let lead: Lead = 0;

  function advance(): void {
    const { master, music } = levelsFor(settings);
    const heardTier = settings.paused ? 0 : tier;
    musicPlayer.advance(master * music > 0 ? heardTier : null, lead);
    effects.releaseEnded();
  }

  function playEffect(notes: readonly Note[]): void {
    const levels = levelsFor(settings);
    if (levels.master * levels.effects === 0 || !isRunning()) return;
    // Tone's `now` is 100 ms ahead, which would be heard as lag.
    const origin = context.immediate();
    for (const note of notes) effects.play(note, origin);
  }

  context.on("tick", advance);

  return {
    apply(next) {
      settings = next;
      mixer.setLevels(levelsFor(settings));
    },
    setPiece(name, from = 0) {
      tier = 0;
      lead = 0;
      mixer.unduck();
      if (name === pieceName) return;
      pieceName = name;
      if (name) key = PIECES[name];
      musicPlayer.play(name && PIECES[name], from);
      advance();
    },
    setLead(next) {
      lead = next;
    },
    react(event) {
      playEffect(eventNotes(key, event));
      switch (event.type) {
        case "comboHit":
          tier = event.tier;
          mixer.duck(HIT_DUCK.depth, HIT_DUCK.seconds);
          break;
        case "comboEnded":
          tier = 0;
          break;
        case "gameWon":
        case "gameLost":
          tier = 0;
          mixer.duck(ENDING_DUCK.depth, ENDING_DUCK.seconds);
          break;
        default:
          break;
      }
    },
    cue: (name) => playEffect(interfaceNotes(key, name)),
  };
}

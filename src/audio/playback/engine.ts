// Routes the settings and the game events to the music player, the sound effects and the mixer.
import { PIECES } from "../../content/pieces/index.ts";
import type { GameEvent } from "../../model/events.ts";
import type { PieceName } from "../../model/preferences.ts";
import { nextTask } from "../../tasks/time-slicing.ts";
import { eventNotes, type InterfaceCue, interfaceNotes } from "../compose/cues.ts";
import type { Note } from "../compose/note.ts";
import type { Key } from "../compose/scale.ts";
import { CALM, type Mood } from "../mood.ts";
import { DEFAULT_SETTINGS, levelsFor, type Settings } from "../settings.ts";
import { createMixer } from "./mixer.ts";
import { createMusicPlayer } from "./music-player.ts";
import { createReverb } from "./reverb.ts";
import { createSampler } from "./sampler.ts";
import type { SampleSet } from "./samples.ts";
import type { BaseContext } from "./tone.ts";

export type Engine = {
  apply(settings: Settings): void;
  /** A piece that is not yet playing starts `from` seconds into its loop. */
  setPiece(name: PieceName | null, from?: number): void;
  setMood(mood: Mood): void;
  react(event: GameEvent): void;
  cue(name: InterfaceCue): void;
};

const HIT_DUCK = { depth: 0.7, seconds: 0.1 } as const;
/** The music stays ducked for as long as the win and loss cues last. */
const ENDING_DUCK = { depth: 0.1, seconds: 3 } as const;

const inOwnTask = <Part>(build: () => Part): Promise<Part> => nextTask().then(build);

/**
 * The engine is silent until the first `apply`. Cues are dropped while `isRunning` is false, or they would all sound at
 * once when the output starts again.
 */
export async function createEngine(
  context: BaseContext,
  samples: SampleSet,
  isRunning: () => boolean,
): Promise<Engine> {
  // Each part is built in a task of its own, because the player is making the first pairs meanwhile.
  const reverb = await inOwnTask(() => createReverb(context, samples.reverb));
  const mixer = await inOwnTask(() => createMixer(context, reverb));
  const musicPlayer = await inOwnTask(() => createMusicPlayer(samples, mixer.music));
  const effects = await inOwnTask(() => createSampler(samples, mixer.effects));
  let settings = DEFAULT_SETTINGS;
  let pieceName: PieceName | null = null;
  let key: Key = PIECES.menu;
  let mood = CALM;

  function advance(): void {
    const { master, music } = levelsFor(settings);
    const heard = settings.paused ? { ...mood, hits: 0, festival: false, secondsLeft: null } : mood;
    musicPlayer.advance(master * music > 0 ? heard : null);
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
      mood = CALM;
      mixer.unduck();
      if (name === pieceName) return;
      pieceName = name;
      if (name) key = PIECES[name];
      musicPlayer.play(name && PIECES[name], from);
      advance();
    },
    setMood(next) {
      const festivalBegins = next.festival && !mood.festival;
      mood = next;
      // The next beat may come before the next tick.
      if (festivalBegins) advance();
    },
    react(event) {
      playEffect(eventNotes(key, event, mood, settings.lead));
      switch (event.type) {
        case "comboHit":
          mixer.duck(HIT_DUCK.depth, HIT_DUCK.seconds);
          break;
        case "chainPerfect":
        case "gameWon":
        case "gameLost":
          mixer.duck(ENDING_DUCK.depth, ENDING_DUCK.seconds);
          break;
        default:
          break;
      }
    },
    cue: (name) => playEffect(interfaceNotes(key, name)),
  };
}

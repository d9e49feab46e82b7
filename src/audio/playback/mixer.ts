// The signal path: music and effects through their volumes, one shared reverb, a limiter and the master volume.
import type { Levels } from "../settings.ts";
import type { Reverb } from "./reverb.ts";
import { type BaseContext, BiquadFilter, Compressor, Gain, limitAutomationHistory } from "./tone.ts";

export type Mixer = {
  music: Gain;
  effects: Gain;
  setLevels(levels: Levels): void;
  /** Lowers the music to `depth` for `seconds`, after which it comes back. */
  duck(depth: number, seconds: number): void;
  unduck(): void;
};

const REVERB_SEND = { music: 0.3, effects: 0.17 } as const;
/** Bass in the reverb only muddies it. */
const REVERB_FROM_HZ = 220;
const LIMITER = { threshold: -7, knee: 2, ratio: 20, attack: 0.001, release: 0.12 } as const;
/** The browser's compressor adds gain of its own; this leaves room for its overshoot. */
const OUTPUT_TRIM = 0.92;
/** Volume changes take this long, which feels instant but does not click. */
const GLIDE_SECONDS = 0.03;
const RECOVERY_SECONDS = 0.4;

export function createMixer(context: BaseContext, room: Reverb): Mixer {
  const master = new Gain({ context, gain: 0 }).connect(context.rawContext.destination);
  const limiter = new Compressor({ context, ...LIMITER }).connect(master);
  const reverb = new BiquadFilter({ context, type: "highpass", frequency: REVERB_FROM_HZ });
  reverb.connect(room.input);
  room.output.connect(limiter.input);

  const createBus = (send: number): Gain =>
    new Gain({ context, gain: 0 }).fan(limiter, new Gain({ context, gain: send }).connect(reverb));
  const musicVolume = createBus(REVERB_SEND.music);
  const effects = createBus(REVERB_SEND.effects);
  const music = new Gain({ context }).connect(musicVolume);
  limitAutomationHistory(master.gain, musicVolume.gain, effects.gain, music.gain);

  function glide({ gain }: Gain, value: number, seconds: number): void {
    const now = context.immediate();
    // The ramp is linear because no other kind reaches exactly 0.
    gain.cancelAndHoldAtTime(now).linearRampToValueAtTime(value, now + seconds);
  }

  return {
    music,
    effects,
    setLevels(levels) {
      glide(master, levels.master * OUTPUT_TRIM, GLIDE_SECONDS);
      glide(musicVolume, levels.music, GLIDE_SECONDS);
      glide(effects, levels.effects, GLIDE_SECONDS);
    },
    duck(depth, seconds) {
      const until = context.immediate() + GLIDE_SECONDS + seconds;
      glide(music, depth, GLIDE_SECONDS);
      music.gain.setValueAtTime(depth, until).linearRampToValueAtTime(1, until + RECOVERY_SECONDS);
    },
    unduck: () => glide(music, 1, RECOVERY_SECONDS),
  };
}

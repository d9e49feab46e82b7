// The signal path: music and effects through their volumes, one shared hall, a limiter and the master volume.
import type { Levels } from "../settings.ts";
import { hallResponse } from "../synthesis/hall.ts";
import { type BaseContext, BiquadFilter, Compressor, forgetOldChanges, Gain } from "./tone.ts";

export type Mixer = {
  music: Gain;
  effects: Gain;
  setLevels(levels: Levels): void;
  /** Lowers the music to `depth` for `seconds`, after which it comes back. */
  duck(depth: number, seconds: number): void;
  unduck(): void;
};

const HALL_SEND = { music: 0.3, effects: 0.17 } as const;
/** Bass in the hall only muddies it. */
const HALL_FROM_HZ = 220;
const LIMITER = { threshold: -7, knee: 2, ratio: 20, attack: 0.001, release: 0.12 } as const;
/** The browser's compressor adds gain of its own; this leaves room for its overshoot. */
const OUTPUT_TRIM = 0.92;
/** Short enough to feel instant, long enough not to click. */
const GLIDE_SECONDS = 0.03;
const RECOVERY_SECONDS = 0.4;

export function createMixer(context: BaseContext): Mixer {
  const master = new Gain({ context, gain: 0 }).connect(context.rawContext.destination);
  const limiter = new Compressor({ context, ...LIMITER }).connect(master);
  const hall = new BiquadFilter({ context, type: "highpass", frequency: HALL_FROM_HZ });
  hall.chain(createHall(context), limiter);

  const createBus = (send: number): Gain =>
    new Gain({ context, gain: 0 }).fan(limiter, new Gain({ context, gain: send }).connect(hall));
  const musicVolume = createBus(HALL_SEND.music);
  const effects = createBus(HALL_SEND.effects);
  const music = new Gain({ context }).connect(musicVolume);
  forgetOldChanges(master.gain, musicVolume.gain, effects.gain, music.gain);

  function glide({ gain }: Gain, value: number, seconds: number): void {
    const now = context.immediate();
    // A linear ramp, since no other kind arrives at exactly 0.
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

/** The bare node, because Tone's Convolver can't turn normalising off before it takes its buffer. */
function createHall(context: BaseContext): ConvolverNode {
  const ears = [1, 2].map((seed) => hallResponse(context.sampleRate, seed));
  const response = context.createBuffer(ears.length, ears[0].length, context.sampleRate);
  for (const [channel, samples] of ears.entries()) response.copyToChannel(samples, channel);
  const hall = context.createConvolver();
  hall.normalize = false;
  hall.buffer = response;
  return hall;
}

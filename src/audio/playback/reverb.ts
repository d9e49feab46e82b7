// The reverb. It uses plain nodes, because Tone's Convolver can't turn normalisation off before it takes its buffer.
import { REPEAT } from "../synthesis/reverb.ts";
import type { BaseContext } from "./tone.ts";

export type Reverb = Readonly<{ input: AudioNode; output: AudioNode }>;

/**
 * Handing the browser a response twice as long would hold up the page six times as long. So the convolver has only the
 * first half of the decay, and each sound goes through it again for the second: later, softer and darker.
 */
export function createReverb(context: BaseContext, response: AudioBuffer): Reverb {
  const [input, convolver] = [context.createGain(), context.createConvolver()];
  convolver.normalize = false;
  convolver.buffer = response;
  input.connect(convolver);

  const [later, softer, darker] = [context.createDelay(), context.createGain(), context.createBiquadFilter()];
  later.delayTime.value = REPEAT.afterSeconds;
  softer.gain.value = REPEAT.level;
  darker.frequency.value = REPEAT.belowHz;
  // A low-pass filter's Q is in decibels, and at this value it has no peak.
  darker.Q.value = -6;
  input.connect(later).connect(softer).connect(darker).connect(convolver);
  return { input, output: convolver };
}

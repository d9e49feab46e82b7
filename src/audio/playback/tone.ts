// The parts of Tone.js in use. Naming them lets the bundler drop the rest.
export type { BaseContext, Param } from "tone";
export {
  BiquadFilter,
  Compressor,
  Gain,
  getContext,
  Noise,
  Oscillator,
  Panner,
  ToneAudioBuffer,
  ToneBufferSource,
} from "tone";

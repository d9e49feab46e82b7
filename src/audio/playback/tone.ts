// The parts of Tone.js in use. Its index is left out, since importing that opens an audio context of its own.
import type { Param } from "tone";

export type { BaseContext, Param } from "tone";
export { Panner } from "tone/build/esm/component/channel/Panner.js";
export { Compressor } from "tone/build/esm/component/dynamics/Compressor.js";
export { BiquadFilter } from "tone/build/esm/component/filter/BiquadFilter.js";
export { Context } from "tone/build/esm/core/context/Context.js";
export { Gain } from "tone/build/esm/core/context/Gain.js";
export { setContext } from "tone/build/esm/core/context/GlobalContext.js";
export { ToneBufferSource } from "tone/build/esm/source/buffer/ToneBufferSource.js";
export { ToneOscillatorNode } from "tone/build/esm/source/oscillator/ToneOscillatorNode.js";

/** This is more changes than are ever scheduled ahead on one parameter. */
const HISTORY_LENGTH = 32;

/** Tone keeps its own copy of a parameter's last 1,000 changes, and has no option for fewer. */
export function limitAutomationHistory(...params: (Param<"gain"> | Param<"frequency">)[]): void {
  // biome-ignore lint/complexity/useLiteralKeys: the brackets reach a protected field, and keep its type checked.
  for (const param of params) param["_events"].memory = HISTORY_LENGTH;
}

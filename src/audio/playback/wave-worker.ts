// Runs on a thread of its own. It is sent the output's sample rate, and answers with the waves.
import { computeWaves } from "../synthesis/waves.ts";

addEventListener("message", ({ data: outputRate }: MessageEvent<number>) => {
  const computed = computeWaves(outputRate);
  const all = [...computed.instruments.flatMap(({ waves }) => waves), ...computed.reverb, ...computed.breath];
  postMessage(computed, { transfer: all.map(({ buffer }) => buffer) });
});

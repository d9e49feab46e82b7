// Runs in the page: renders the real engine offline, and offers the real `createSound` for live tests.
import { createSound } from "../../../src/audio/index.ts";

Object.assign(window, {
  createSound,
  // Imported on demand, so that the live tests see what `createSound` loads by itself.
  renderOffline: async (script) => (await import("./offline.ts")).renderOffline(script),
  renderReverb: async (script) => (await import("./offline.ts")).renderReverb(script),
});

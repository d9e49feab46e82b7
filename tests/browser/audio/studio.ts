// Bundles the harness, serves it to a blank page from memory, and fetches renders from it.
import { fileURLToPath } from "node:url";
import { test as base } from "@playwright/test";
import { build } from "vite";
import { CALM } from "../../../src/audio/mood.ts";
import { DEFAULT_SETTINGS } from "../../../src/audio/settings.ts";
import { comboTier } from "../../../src/rules/score.ts";

export const ORIGIN = "http://127.0.0.1";
const PAGE = '<!doctype html><script type="module" src="/harness.js"></script><button>Play</button>';

/** As in the game. */
export const LIVE = { sampleRate: 44_100, tickSeconds: 0.05 };
/** Holds the waves, which end at 10 kHz. Each tick stops the render, so they are as rare as the look-ahead allows. */
const BRISK = { sampleRate: 22_050, tickSeconds: 0.2 };
/** Holds every fundamental. */
export const DRAFT = { ...BRISK, sampleRate: 12_000 };

let bundle = null;

async function bundleHarness() {
  const { output } = await build({
    configFile: false,
    logLevel: "error",
    build: {
      write: false,
      modulePreload: false,
      rolldownOptions: {
        input: fileURLToPath(new URL("harness.ts", import.meta.url)),
        output: { entryFileNames: "[name].js", chunkFileNames: "[name].js" },
      },
    },
  });
  return new Map(output.map((file) => [`/${file.fileName}`, file.code ?? file.source]));
}

export async function openStudio(page) {
  bundle ??= await bundleHarness();
  await page.route(`${ORIGIN}/**`, (route) => {
    const code = bundle.get(new URL(route.request().url()).pathname);
    return route.fulfill(
      code ? { contentType: "text/javascript", body: code } : { contentType: "text/html", body: PAGE },
    );
  });
  await page.goto(`${ORIGIN}/`);
}

/** `studio` is one page for all offline renders, which share nothing but the computed waves. */
export const test = base.extend({
  studio: [
    async ({ browser }, use) => {
      const page = await browser.newPage();
      await openStudio(page);
      await use(page);
      await page.close();
    },
    { scope: "worker" },
  ],
});

/** Each call is `[seconds, engine method, ...arguments]`. */
export async function render(page, seconds, calls, { sampleRate, tickSeconds } = BRISK) {
  const script = { seconds, sampleRate, tickSeconds, calls };
  return audioOf(await page.evaluate((script) => window.renderOffline(script), script), sampleRate);
}

export async function renderReverb(page, seconds) {
  const { sampleRate } = LIVE;
  return audioOf(await page.evaluate((script) => window.renderReverb(script), { seconds, sampleRate }), sampleRate);
}

function audioOf({ channels, sources }, sampleRate) {
  const [left, right] = channels.map((text) => new Float32Array(new Uint8Array(Buffer.from(text, "base64")).buffer));
  return { sampleRate, left, right, sources };
}

/** Seconds before a piece's first note. */
export const LEAD_IN = 0.2;

/** The music alone, from 1 s before a moment of its loop to just after it. */
export function renderAround(page, name, moment, calls) {
  const start = [0, "setPiece", name, Math.max(0, moment - 1)];
  return render(page, LEAD_IN + 1.3, [[0, "apply", settings({ effects: 0 })], start, ...calls]);
}

export function hit(count) {
  const tier = comboTier(count);
  return { type: "comboHit", count, tier, tierRose: tier > comboTier(count - 1), points: 10 * count };
}

export function mood(changes) {
  return { ...CALM, ...changes };
}

export function settings({ paused = false, hidden = false, ...volumes } = {}) {
  return { volumes: { ...DEFAULT_SETTINGS.volumes, ...volumes }, paused, hidden };
}

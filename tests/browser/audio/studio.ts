// Bundles the harness, serves it to a blank page from memory, and fetches renders from it.
import { fileURLToPath } from "node:url";
import { build } from "vite";
import { DEFAULT_SETTINGS } from "../../../src/audio/settings.ts";
import { comboTier } from "../../../src/rules/score.ts";

export const ORIGIN = "http://127.0.0.1";
const PAGE = '<!doctype html><script type="module" src="/harness.js"></script><button>Play</button>';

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
  return new Map(output.map((chunk) => [`/${chunk.fileName}`, chunk.code]));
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

/** Each call is `[seconds, engine method, argument]`. */
export async function render(page, seconds, calls, sampleRate = 44_100) {
  const script = { seconds, sampleRate, calls };
  const { channels, sources } = await page.evaluate((script) => window.renderOffline(script), script);
  const [left, right] = channels.map((text) => new Float32Array(new Uint8Array(Buffer.from(text, "base64")).buffer));
  return { sampleRate, left, right, sources };
}

export function hit(count) {
  const tier = comboTier(count);
  return { type: "comboHit", count, tier, tierRose: tier > comboTier(count - 1), points: 10 * count };
}

export function settings({ paused = false, hidden = false, ...volumes } = {}) {
  return { volumes: { ...DEFAULT_SETTINGS.volumes, ...volumes }, paused, hidden };
}

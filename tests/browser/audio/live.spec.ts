// The real `createSound` on a real audio context: loading, starting, and failing without harm.
import { expect, test } from "@playwright/test";
import { hit, ORIGIN, openStudio, settings } from "./studio.ts";

/** Runs in the page: taps what reaches the speakers, and notes how far ahead each source is started. */
function tapOutput() {
  const { connect } = AudioNode.prototype;
  const { start } = AudioBufferSourceNode.prototype;
  const taps = [];
  AudioNode.prototype.connect = function (target, ...ports) {
    if (target instanceof AudioDestinationNode && this.context instanceof AudioContext) {
      taps.push(connect.call(this, new AnalyserNode(this.context, { fftSize: 8192 })));
      window.output = this.context;
    }
    return connect.call(this, target, ...ports);
  };
  window.leads = [];
  AudioBufferSourceNode.prototype.start = function (when, ...rest) {
    window.leads.push(when - this.context.currentTime);
    return start.call(this, when, ...rest);
  };
  window.outputPeak = () => {
    const samples = new Float32Array(8192);
    const peaks = taps.map((tap) => {
      tap.getFloatTimeDomainData(samples);
      return Math.max(...samples.map(Math.abs));
    });
    return Math.max(0, ...peaks);
  };
}

async function openGame(page) {
  const seen = { scripts: [], errors: [], warnings: [] };
  page.on("request", (request) => request.url().endsWith(".js") && seen.scripts.push(request.url()));
  page.on("pageerror", (error) => seen.errors.push(error.message));
  page.on("console", (message) => message.text().startsWith("Sound could not") && seen.warnings.push(message.text()));
  await page.addInitScript(tapOutput);
  await openStudio(page);
  await page.evaluate(() => {
    window.sound = window.createSound();
    window.sound.setPiece("hard");
    document.querySelector("button").onclick = () => window.sound.wake();
  });
  return seen;
}

const call = (page, method, argument) =>
  page.evaluate(([name, value]) => window.sound[name](value), [method, argument]);
const outputPeak = (page) => expect.poll(() => page.evaluate(() => window.outputPeak()), { intervals: [100] });

/** How far ahead of the audio clock each of the event's notes was started, before `react` returned. */
function leadsOf(page, event) {
  return page.evaluate((event) => {
    window.leads = [];
    window.sound.react(event);
    return window.leads;
  }, event);
}

test("it loads on the first gesture, plays the piece set before, answers at once and obeys a hidden tab", async ({
  page,
}) => {
  const seen = await openGame(page);
  expect(await leadsOf(page, hit(1))).toEqual([]);
  expect(seen.scripts).toEqual([`${ORIGIN}/harness.js`]);

  await page.dblclick("button");
  await outputPeak(page).toBeGreaterThan(0.02);
  const leads = await leadsOf(page, hit(1));
  expect(leads.length).toBeGreaterThan(0);
  expect(Math.max(...leads)).toBeLessThan(0.02);

  await call(page, "setHidden", true);
  await outputPeak(page).toBe(0);
  await call(page, "setHidden", false);
  await outputPeak(page).toBeGreaterThan(0.02);
  expect([...seen.errors, ...seen.warnings]).toEqual([]);
});

test("a mute set before the first gesture holds", async ({ page }) => {
  await openGame(page);
  await call(page, "setVolumes", settings({ muted: true }).volumes);
  await page.click("button");
  await page.waitForFunction(() => window.leads.length > 0 && window.output?.currentTime > 1.5);
  expect(await page.evaluate(() => window.outputPeak())).toBe(0);
  await call(page, "setVolumes", settings().volumes);
  await outputPeak(page).toBeGreaterThan(0.02);
});

test("a stopped output drops cues, and the next gesture starts it again", async ({ page }) => {
  await openGame(page);
  await page.click("button");
  await outputPeak(page).toBeGreaterThan(0.02);
  await page.evaluate(() => window.output.suspend());
  expect(await leadsOf(page, hit(1))).toEqual([]);
  await page.click("button");
  await expect.poll(() => leadsOf(page, hit(1))).not.toEqual([]);
});

test("on return from the background the output is stopped and started, as an iPhone needs", async ({ page }) => {
  await openGame(page);
  await page.click("button");
  await outputPeak(page).toBeGreaterThan(0.02);
  await page.evaluate(() => {
    window.states = [];
    window.output.addEventListener("statechange", () => window.states.push(window.output.state));
  });
  await call(page, "setHidden", true);
  await call(page, "setHidden", false);
  await expect.poll(() => page.evaluate(() => window.states)).toEqual(["suspended", "running"]);
});

test("with no audio device nothing throws", async ({ page }) => {
  await page.addInitScript(() => {
    window.AudioContext = class {
      constructor() {
        throw new DOMException("No audio device", "NotSupportedError");
      }
    };
  });
  const seen = await openGame(page);
  await page.click("button");
  await expect.poll(() => seen.warnings).toHaveLength(1);
  await call(page, "react", hit(1));
  await call(page, "cue", "button");
  await call(page, "setPiece", "zen");
  await call(page, "setPaused", true);
  expect(seen.errors).toEqual([]);
});

for (const file of ["device", "wave-worker"]) {
  test(`a failed download of ${file} is tried again on the next gesture`, async ({ page }) => {
    const seen = await openGame(page);
    await page.route(`**/${file}*.js`, (route) => route.abort(), { times: 1 });
    await page.click("button");
    await expect.poll(() => seen.warnings).toHaveLength(1);
    await page.click("button");
    await outputPeak(page).toBeGreaterThan(0.02);
    expect(seen.errors).toEqual([]);
  });
}

// Frame times through a whole Classic game in one combo, with its Festivals and its finale. This row runs in real time,
// and means something only on a GPU.
import { quantile } from "../../../scripts/campaign/statistics.ts";
import { type Figure, rounded } from "../figures.ts";
import type { Lab } from "../lab.ts";
import type { FrameTimes } from "../page/frame-times.ts";
import { FESTIVE_CLASSIC, openAtCompleteLakeside } from "../scenes.ts";

const SCREENS = { "1080p": 1, "4K": 2 };
const DEAL_MS = 2500;
/** Two pairs a second, which is quicker than an expert. */
const PRESS_MS = 250;
const FINALE_MS = 4000;
/** At 60 frames a second, a gap this long has skipped one. */
const LATE_MS = 25;

async function timesOfGame(lab: Lab, deviceScaleFactor: number): Promise<FrameTimes> {
  const screen = { viewport: { width: 1920, height: 1080 }, deviceScaleFactor };
  const game = await lab.visit({ scripts: ["frame-times"], screen, settings: { quality: "high" }, sound: true });
  await openAtCompleteLakeside(game, FESTIVE_CLASSIC);
  await game.page.waitForTimeout(DEAL_MS);
  const points = await game.centres((await game.plan()).flat());
  const times = await game.page.evaluateHandle(() => window.timeFrames());
  for (const { x, y } of points) {
    await game.page.mouse.click(x, y);
    await game.page.waitForTimeout(PRESS_MS);
  }
  await game.page.waitForTimeout(FINALE_MS);
  if ((await game.screen()) !== "won") throw new Error("A press has missed its tile.");
  return times.jsonValue();
}

function spread(what: string, times: readonly number[]): Figure {
  const [usual, high, worst] = [0.5, 0.99, 1].map((part) => quantile(times, part));
  return { what, value: usual, unit: " ms", detail: `99th percentile ${rounded(high)}, worst ${rounded(worst)}` };
}

export async function* frames(lab: Lab): AsyncGenerator<Figure> {
  for (const [name, deviceScaleFactor] of Object.entries(SCREENS)) {
    const { gapsMs, scriptMs, gpuMs } = await timesOfGame(lab, deviceScaleFactor);
    await lab.closePages();
    yield spread(`Median time between frames at ${name}`, gapsMs);
    const late = gapsMs.filter((ms) => ms > LATE_MS).length;
    yield { what: `Frames over ${LATE_MS} ms after the one before`, value: late, detail: `of ${gapsMs.length}` };
    yield spread("Median script time of a frame", scriptMs);
    if (gpuMs.length > 0) yield spread("Median GPU time of a frame's drawing", gpuMs);
  }
}

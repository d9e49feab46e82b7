// The processor time of the whole browser for a frame of the busy scene, beside a minimal renderer.
import { BUSY_FRAMES, baselineScene, CLASSIC, gameScene, type Scene } from "../combo.ts";
import { type Figure, interleaved, rounded } from "../figures.ts";
import type { Lab } from "../lab.ts";

/** In software, a round at 4K takes half a minute. */
const SCREENS = [
  { name: "1080p", deviceScaleFactor: 1, rounds: 3 },
  { name: "4K", deviceScaleFactor: 2, rounds: 2 },
];

/** The browser is at rest when it uses less than a fifth of a core. */
const REST = { sampleMs: 150, busyMs: 30, mostSamples: 40 };

/** Waits until the frames in flight have been shown, and returns the browser's processor time. */
async function restedMs(lab: Lab): Promise<number> {
  let before = await lab.browserMs();
  for (let sample = 0; sample < REST.mostSamples; sample++) {
    await new Promise((resolve) => setTimeout(resolve, REST.sampleMs));
    const now = await lab.browserMs();
    if (now - before < REST.busyMs) return now;
    before = now;
  }
  throw new Error("The browser does not come to rest between frames.");
}

async function frameMs(lab: Lab, { subject, arm }: Scene): Promise<number> {
  await arm();
  const before = await restedMs(lab);
  await subject.step(BUSY_FRAMES);
  return ((await restedMs(lab)) - before) / BUSY_FRAMES;
}

export async function* cpu(lab: Lab): AsyncGenerator<Figure> {
  for (const { name, deviceScaleFactor, rounds } of SCREENS) {
    const screen = { viewport: { width: 1920, height: 1080 }, deviceScaleFactor };
    const game = await gameScene(lab, CLASSIC, screen);
    const scenes = [game, await baselineScene(lab, "twgl", game.subject, screen)];
    const [gameMs, minimalMs] = await interleaved(
      rounds,
      scenes.map((scene) => () => frameMs(lab, scene)),
    );
    const detail = `${rounded(gameMs)} ms against ${rounded(minimalMs)} ms`;
    yield {
      what: `Browser CPU a frame at ${name}, beside twgl`,
      value: gameMs / minimalMs,
      unit: "×",
      atMost: 2,
      detail,
    };
    await lab.closePages();
  }
}

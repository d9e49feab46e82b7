// The processor time of the whole browser for a frame of a combo and of a Festival, beside a minimal renderer.

import { type Figure, interleaved, rounded } from "../figures.ts";
import type { Lab } from "../lab.ts";
import { baselineScene, COMBO, FESTIVAL, gameScene, type Scene } from "../scenes.ts";
import { FRAME_MS, type Subject } from "../subject.ts";

/** In software, a round at 4K takes half a minute. */
const SCREENS = [
  { name: "1080p", deviceScaleFactor: 1, rounds: 5 },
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

/**
 * A CSS animation runs in real time, so the browser would draw the Festival's swinging lantern many times in each slow
 * frame, and during every wait. It is held instead, and moved on once a frame like everything else.
 */
function stepEndlessAnimations({ page }: Subject): Promise<void> {
  return page.evaluate((ms) => {
    for (const animation of document.getAnimations()) {
      if (animation.effect?.getTiming().iterations !== Infinity) continue;
      animation.pause();
      animation.currentTime = Number(animation.currentTime) + ms;
    }
  }, FRAME_MS);
}

async function frameMs(lab: Lab, { subject, frames, arm }: Scene): Promise<number> {
  await arm();
  await stepEndlessAnimations(subject);
  const before = await restedMs(lab);
  for (let frame = 0; frame < frames; frame++) {
    await stepEndlessAnimations(subject);
    await subject.step(1);
  }
  return ((await restedMs(lab)) - before) / frames;
}

export async function* cpu(lab: Lab): AsyncGenerator<Figure> {
  for (const { name, deviceScaleFactor, rounds } of SCREENS) {
    const screen = { viewport: { width: 1920, height: 1080 }, deviceScaleFactor };
    const [combo, festival] = [await gameScene(lab, COMBO, screen), await gameScene(lab, FESTIVAL, screen)];
    const scenes = [combo, festival, await baselineScene(lab, "twgl", combo, COMBO, screen)];
    const [comboMs, festivalMs, minimalMs] = await interleaved(
      rounds,
      scenes.map((scene) => () => frameMs(lab, scene)),
    );
    const beside = (ms: number): Pick<Figure, "value" | "unit" | "detail"> => ({
      value: ms / minimalMs,
      unit: "×",
      detail: `${rounded(ms)} ms against ${rounded(minimalMs)} ms`,
    });
    yield { what: `Browser CPU a frame at ${name}, beside twgl`, ...beside(comboMs), atMost: 2 };
    yield { what: "The same in a Festival", ...beside(festivalMs), atMost: 2.5 };
    await lab.closePages();
  }
}

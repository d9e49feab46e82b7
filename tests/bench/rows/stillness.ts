// Whether anything is drawn in a hidden tab, or once a pause has settled, and how much on a board that nobody touches.

import type { Figure } from "../figures.ts";
import type { Lab } from "../lab.ts";
import { CLASSIC } from "../scenes.ts";
import type { Subject } from "../subject.ts";

const WATCH_MS = 2000;

async function drawsSince(game: Subject, start: () => Promise<number>): Promise<number> {
  const before = await start();
  await game.page.waitForTimeout(WATCH_MS);
  return (await game.page.evaluate(() => window.glCounts.draws)) - before;
}

async function idleFrames(lab: Lab): Promise<number> {
  const game = await lab.visit({ scripts: ["clock", "gl-counts"] });
  await game.open(CLASSIC);
  await game.settle();
  await game.skip(1, 30_000);
  const draws = (): Promise<number> => game.page.evaluate(() => window.glCounts.draws);
  let drawn = 0;
  for (let frame = 0; frame < 60; frame++) {
    const before = await draws();
    await game.step(1);
    if ((await draws()) > before) drawn++;
  }
  return drawn;
}

export async function* stillness(lab: Lab): AsyncGenerator<Figure> {
  const game = await lab.visit({ scripts: ["gl-counts"], settings: { quality: "high" }, sound: true });
  const { page } = game;
  await game.open(CLASSIC);
  await game.removePairs(3);
  await page.waitForFunction(() => window.glCounts.draws > 0);
  await game.press("Pause");
  await page.waitForTimeout(2000);
  const paused = await drawsSince(game, () => page.evaluate(() => window.glCounts.draws));
  yield { what: "Draw calls from 2 s into a pause", value: paused, atMost: 0 };

  await game.press("Resume");
  await game.removePairs(3);
  // A headless tab can't be hidden, so the page is only told so. Its frames keep coming, which is the harder case.
  const hidden = await drawsSince(game, () =>
    page.evaluate(() => {
      Object.defineProperties(document, { hidden: { value: true }, visibilityState: { value: "hidden" } });
      document.dispatchEvent(new Event("visibilitychange"));
      return window.glCounts.draws;
    }),
  );
  yield { what: "Draw calls in a hidden tab", value: hidden, atMost: 0 };
  yield { what: "Frames drawn of 60, on a board untouched for 30 s", value: await idleFrames(lab), atMost: 20 };
}

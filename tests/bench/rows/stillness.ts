// Whether anything is drawn in a hidden tab, or once a pause has settled. This row runs in real time.
import { CLASSIC } from "../combo.ts";
import type { Figure } from "../figures.ts";
import type { Lab } from "../lab.ts";
import type { Subject } from "../subject.ts";

const WATCH_MS = 2000;

async function drawsSince(game: Subject, start: () => Promise<number>): Promise<number> {
  const before = await start();
  await game.page.waitForTimeout(WATCH_MS);
  return (await game.page.evaluate(() => window.glCounts.draws)) - before;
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
}

// A press that removes a pair on the slow phone, beside the first release on the same Classic deal.

import { type Figure, median, rounded } from "../figures.ts";
import { serveFirstRelease } from "../first-release.ts";
import type { Lab } from "../lab.ts";
import { CLASSIC } from "../scenes.ts";
import { removingPressesMs } from "../trace.ts";

const PAIRS = 40;
const ROUNDS = 3;
/** The first press starts the sound, which has a row of its own. */
const SOUND_START_MS = 4000;

async function timesMs(lab: Lab, site: string): Promise<number[]> {
  const game = await lab.visit({
    scripts: ["clock"],
    screen: { viewport: { width: 390, height: 844 } },
    site,
    sound: true,
  });
  await game.open(CLASSIC);
  await game.settle();
  await game.removePairs(1);
  await game.page.waitForTimeout(SOUND_START_MS);
  const cells = (await game.plan()).slice(0, PAIRS).flat();
  await game.session.send("Emulation.setCPUThrottlingRate", { rate: 6 });
  const times = await removingPressesMs(lab, game, cells);
  if ((await game.hud("pairs")) !== 71 - PAIRS) throw new Error("A press has missed its tile.");
  await lab.closePages();
  return times;
}

export async function* presses(lab: Lab): AsyncGenerator<Figure> {
  const release = await serveFirstRelease();
  const games: number[][][] = [[], []];
  try {
    for (let round = 0; round < ROUNDS; round++)
      for (const [index, site] of [lab.url, release.url].entries()) games[index].push(await timesMs(lab, site));
  } finally {
    await release.close();
  }
  for (const [which, of] of Object.entries({ usual: median, worst: (times: number[]) => Math.max(...times) })) {
    const [now, then] = games.map((rounds) => median(rounds.map(of)));
    const detail = `${rounded(now)} ms against ${rounded(then)} ms`;
    yield { what: `The ${which} press, beside the first release`, value: now / then, unit: "×", atMost: 0.5, detail };
  }
}

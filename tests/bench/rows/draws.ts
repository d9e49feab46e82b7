// The most draw calls in any one frame: from the first, through a combo and a change of the window's size.
import type { Quality } from "../../../src/model/preferences.ts";
import type { Figure } from "../figures.ts";
import type { Lab } from "../lab.ts";
import { FESTIVE_CLASSIC } from "../scenes.ts";
import type { Subject } from "../subject.ts";

const LINKS = [
  "classic&level=hard",
  "challenge&level=1",
  "marathon",
  "rush",
  "daily",
  "zen",
  "custom&rows=2&cols=2&kinds=1",
  "custom&rows=40&cols=40",
  "versus&opponent=normal",
  "versus&opponent=hard&rivals=5",
];
const QUALITIES: Quality[] = ["high", "medium", "low"];
const PAIRS = 4;

async function busiestFrame(game: Subject, link: string): Promise<number> {
  await game.page.setViewportSize({ width: 960, height: 540 });
  await game.open(`?mode=${link}&seed=bench`);
  // Past a countdown, if there is one.
  await game.skip(3, 2000);
  for (let pair = 0; pair < PAIRS && (await game.screen()) === "playing"; pair++) {
    await game.removePairs(1);
    await game.skip(1, 120);
  }
  await game.page.keyboard.press("ArrowRight");
  // A new cell size has the tile cache filled again, in the frame with everything else.
  await game.page.setViewportSize({ width: 900, height: 500 });
  await game.skip(8, 100);
  const busiest = await game.page.evaluate(() => window.glCounts.busiest);
  if (busiest === 0) throw new Error(`No draw call was counted in ${link}.`);
  return busiest;
}

/** A whole game in one chain, with its Festivals, their flourishes, the milestones and the finale. */
async function* wholeGame(lab: Lab): AsyncGenerator<Figure> {
  const game = await lab.visit({ scripts: ["clock", "gl-counts"], settings: { quality: "high" } });
  await game.open(FESTIVE_CLASSIC);
  await game.settle();
  for (const move of await game.plan()) {
    await game.click(...move);
    await game.skip(14, 50);
  }
  await game.skip(60, 50);
  const { busiest, busiestFestive } = await game.page.evaluate(() => window.glCounts);
  if (busiestFestive === 0) throw new Error("No Festival was drawn.");
  yield { what: "Draw calls, a whole game outside its Festivals", value: busiest, atMost: 10 };
  yield { what: "Draw calls, in a Festival", value: busiestFestive, atMost: 14 };
  await lab.closePages();
}

export async function* draws(lab: Lab): AsyncGenerator<Figure> {
  yield* wholeGame(lab);
  const most = new Map<string, number>();
  for (const quality of QUALITIES) {
    const game = await lab.visit({ scripts: ["clock", "gl-counts"], settings: { quality } });
    for (const link of LINKS) most.set(link, Math.max(most.get(link) ?? 0, await busiestFrame(game, link)));
    await lab.closePages();
  }
  for (const [link, value] of most) yield { what: `Draw calls, ${link}`, value, atMost: 10 };
}

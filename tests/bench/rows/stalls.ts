// How long a deal, a hint or a reshuffle on 40 × 40 holds up a frame. This row runs in real time.
import { type Figure, median, rounded } from "../figures.ts";
import type { Lab } from "../lab.ts";
import type { Subject } from "../subject.ts";
import { type Task, tasksDuring } from "../trace.ts";

const ROUNDS = 3;
/** After the work has ended: long enough for the pictures to be painted and for the tiles to land. */
const AFTERMATH_MS = 2000;
/** The most faces, and the sliding that is dearest to work out. */
const CUSTOM = { shape: "", rows: "40", cols: "40", kinds: "40", time: "0", shift: "inward" };

/** A frame is held up by its own task, and by the longest task that the page ran since the frame before. */
function longestHoldMs(tasks: readonly Task[]): number {
  let [longest, before] = [0, 0];
  for (const { ms, isFrame } of tasks) {
    longest = Math.max(longest, isFrame ? before + ms : ms);
    before = isFrame ? 0 : Math.max(before, ms);
  }
  return longest;
}

/** `done` is the selector of what shows when the button's work has ended. */
async function holdMs(lab: Lab, game: Subject, name: string, done: string): Promise<number> {
  // Finding a button takes script of Playwright's own, which must stay out of the trace.
  const box = await game.button(name).last().boundingBox();
  if (!box) throw new Error(`There is no button "${name}".`);
  const tasks = await tasksDuring(lab, game, async () => {
    await game.page.mouse.click(box.x + box.width / 2, box.y + box.height / 2);
    await game.page.waitForFunction((selector) => document.querySelector(selector) !== null, done, { polling: 200 });
    await game.page.waitForTimeout(AFTERMATH_MS);
  });
  return longestHoldMs(tasks);
}

export async function* stalls(lab: Lab): AsyncGenerator<Figure> {
  const holds: Record<string, number[]> = { deal: [], hint: [], reshuffle: [] };
  for (let round = 0; round < ROUNDS; round++) {
    const game = await lab.visit({ settings: { lastMode: "custom", custom: CUSTOM } });
    await game.open("");
    await game.press("Start");
    await game.page.waitForTimeout(500);
    holds.deal.push(await holdMs(lab, game, "Start", "[data-screen=playing]"));
    const spent = async (item: string): Promise<string> =>
      `[data-hud=${item}][data-value="${(await game.hud(item)) - 1}"]`;
    holds.hint.push(await holdMs(lab, game, "Hint", await spent("hints")));
    holds.reshuffle.push(await holdMs(lab, game, "Shuffle", await spent("shuffles")));
    await lab.closePages();
  }
  for (const [work, all] of Object.entries(holds)) {
    const detail = `the median of ${all.map(rounded).join(", ")}`;
    yield { what: `Longest hold of a frame, 40 × 40 ${work}`, value: median(all), unit: " ms", atMost: 50, detail };
  }
  const value = median(holds.deal) / median(holds.hint);
  yield { what: "The deal's hold beside the hint's", value, unit: "×", atMost: 1 };
}

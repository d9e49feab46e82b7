// A Zen game of 40 × 40, late beside early: what a press costs, and what resuming costs.
import { stamp } from "../../../src/formats/format.ts";
import { SAVE } from "../../../src/formats/save.ts";
import { Match } from "../../../src/match/match.ts";
import { dealingFor, preparing } from "../../../src/modes/dealing.ts";
import { gameInfo } from "../../../src/modes/game-info.ts";
import { gameInLink } from "../../../src/modes/links.ts";
import { type Cell, finish } from "../../../src/rules/index.ts";
import { type Figure, interleaved, median, rounded } from "../figures.ts";
import type { Lab } from "../lab.ts";
import type { Subject } from "../subject.ts";
import { removingPressesMs } from "../trace.ts";

const QUERY = "mode=zen&rows=40&cols=40&kinds=40&seed=bench";
const PRESSES = 15;
const ROUNDS = 3;
/** Large enough that the board needs no zoom. */
const SCREEN = { viewport: { width: 1400, height: 1400 }, deviceScaleFactor: 0.5 };

/** The save after so many pairs, and the cells of the pairs that come next. */
function playedTo(pairs: number): { save: string; next: Cell[] } {
  const request = gameInLink(new URLSearchParams(QUERY), { seed: "", date: "" });
  if (!request) throw new Error("The link names no game.");
  const cells = finish(dealingFor(gameInfo(request))).solution.flat();
  const match = Match.start(finish(preparing(request)));
  for (const cell of cells.slice(0, 2 * pairs)) {
    match.advanceTo(match.nowMs + 1500);
    match.submit(0, { type: "press", cell });
  }
  const save = JSON.stringify(stamp(SAVE, { id: "zen", at: 1, ...match.state() }));
  return { save, next: cells.slice(2 * pairs, 2 * (pairs + PRESSES)) };
}

async function atMenuWith(lab: Lab, save: string, scripts: string[] = []): Promise<Subject> {
  const game = await lab.visit({ scripts, screen: SCREEN, settings: { quality: "low" } });
  await game.page.addInitScript((text) => localStorage.setItem("lianliankan.save.zen", text), save);
  await game.open("");
  return game;
}

async function resume(game: Subject): Promise<void> {
  await game.press("Continue", "Resume");
  await game.dealt();
}

async function pressMs(lab: Lab, pairs: number): Promise<number> {
  const { save, next } = playedTo(pairs);
  const game = await atMenuWith(lab, save, ["clock"]);
  await resume(game);
  await game.settle();
  const timesMs = await removingPressesMs(lab, game, next);
  if ((await game.hud("pairs")) !== 800 - pairs - PRESSES) throw new Error("A press has missed its tile.");
  await lab.closePages();
  return median(timesMs);
}

/** The wait from Continue until the board takes a press. The undo history goes on being rebuilt after that. */
async function resumeMs(lab: Lab, save: string): Promise<number> {
  const game = await atMenuWith(lab, save);
  const waitMs = await game.page.evaluate(async () => {
    const startMs = performance.now();
    await window.pressButtons(["Continue", "Resume"]);
    while (document.body.dataset.screen !== "playing") await new Promise((resolve) => setTimeout(resolve));
    return performance.now() - startMs;
  });
  await lab.closePages();
  return waitMs;
}

function ratio(what: string, [early, late]: number[], atMost: number): Figure {
  return { what, value: late / early, unit: "×", atMost, detail: `${rounded(late)} ms against ${rounded(early)} ms` };
}

export async function* zen(lab: Lab): AsyncGenerator<Figure> {
  const presses = [await pressMs(lab, 50), await pressMs(lab, 750)];
  yield ratio("40 × 40 Zen: a press at pair 750, beside 50", presses, 1.2);
  const saves = [1, 750].map((pairs) => playedTo(pairs).save);
  const resumes = await interleaved(
    ROUNDS,
    saves.map((save) => () => resumeMs(lab, save)),
  );
  yield ratio("The same: resuming at pair 750, beside 1", resumes, 1.5);
}

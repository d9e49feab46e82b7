// The slow phone's longest task from the first press until the sound is playing, beside the longest in the pairs after.
import type { Move } from "../../../scripts/player.ts";
import { type Figure, median, rounded } from "../figures.ts";
import type { Lab } from "../lab.ts";
import { FESTIVE_CLASSIC } from "../scenes.ts";
import { slowPhone } from "../slow-phone.ts";
import type { Subject } from "../subject.ts";
import { tasksDuring } from "../trace.ts";

const ROUNDS = 3;
const FIRST_PAIRS = 3;
const LATER_PAIRS = 30;
/** By then the music has begun. */
const FIRST_SAMPLES = 5;

async function remove(game: Subject, moves: readonly Move[]): Promise<void> {
  for (const { x, y } of await game.centres(moves.flat())) {
    await game.page.mouse.click(x, y);
    await game.skip(1, 400);
  }
}

async function longestTasksMs(lab: Lab): Promise<number[]> {
  const game = await slowPhone(lab, { scripts: ["clock", "notes"], sound: true });
  await game.open(FESTIVE_CLASSIC);
  await game.settle();
  const moves = await game.plan();
  const starting = await tasksDuring(lab, game, async () => {
    await remove(game, moves.splice(0, FIRST_PAIRS));
    await game.page.waitForFunction((count) => window.samplesPlayed >= count, FIRST_SAMPLES, { polling: 200 });
    // The first hit that is heard runs code that has not run before.
    await remove(game, moves.splice(0, 1));
  });
  const later = await tasksDuring(lab, game, () => remove(game, moves.splice(0, LATER_PAIRS)));
  if ((await game.hud("pairs")) !== moves.length) throw new Error("A press has missed its tile.");
  await lab.closePages();
  return [starting, later].map((tasks) => Math.max(...tasks.map(({ ms }) => ms)));
}

export async function* sound(lab: Lab): AsyncGenerator<Figure> {
  const rounds: number[][] = [];
  for (let round = 0; round < ROUNDS; round++) rounds.push(await longestTasksMs(lab));
  const [startingMs, laterMs] = [0, 1].map((part) => median(rounds.map((round) => round[part])));
  const detail = `${rounded(startingMs)} ms against ${rounded(laterMs)} ms`;
  yield {
    what: "Longest task as the sound starts, beside later",
    value: startingMs / laterMs,
    unit: "×",
    atMost: 1,
    detail,
  };
}

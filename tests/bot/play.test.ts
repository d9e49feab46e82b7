// The simulated player at a real match.

import { expect, it } from "vitest";
import { levelSetup, simulate } from "../../scripts/campaign/simulate.ts";
import { createBot, stepBot } from "../../src/bot/index.ts";
import { CAMPAIGN } from "../../src/content/campaign/index.ts";
import { answer, custom, move, startSetup, typesOf } from "../support/games.ts";

const FRAME_MS = 50;
/** Walls, ice, veils, a shift and every item. */
const DRAGON_GATE = 29;

/** Plays frame by frame, as in real time. `keep` is given the player after each command. */
function playInFrames(setup, keep = (bot) => bot) {
  const match = startSetup(setup);
  const events = [];
  let bot = createBot("regular", "s");
  while (match.hud().status.outcome === "playing") {
    const step = stepBot(bot, match.view(), match.hud(), match.nowMs);
    bot = step.command ? keep(step.bot) : step.bot;
    events.push(...(step.command ? match.send(step.command) : match.advanceTo(match.nowMs + FRAME_MS)));
    events.push(...answer(match));
  }
  return { steps: match.replay().steps, events };
}

it("plays the same game when saved and loaded after every command", () => {
  const setup = levelSetup(DRAGON_GATE, "s");
  const { steps } = playInFrames(setup);
  expect(steps.length).toBeGreaterThan(40);
  expect(playInFrames(setup, (bot) => JSON.parse(JSON.stringify(bot))).steps).toEqual(steps);
});

it("looks under veils and uses items, but never presses what is blocked or can't link in plain sight", () => {
  const veiled = typesOf(playInFrames(levelSetup(DRAGON_GATE, "s")).events);
  expect(veiled).toEqual(expect.arrayContaining(["veilLifted", "hintShown", "pairBombed", "hourglassTurned"]));
  expect(veiled).not.toContain("pressBlocked");
  const walled = CAMPAIGN.find((level) => level.lesson === "walls");
  const inPlainSight = typesOf(playInFrames(levelSetup(walled.number, "s")).events);
  expect(inPlainSight).toContain("pairRemoved");
  expect(inPlainSight).not.toContain("pairRefused");
});

it("drops its plan when the board changes under it", () => {
  const match = custom("aabb");
  const { bot } = stepBot(createBot("expert", "s"), match.view(), match.hud(), 0);
  expect(stepBot(bot, match.view(), match.hud(), 60_000).command).not.toBeNull();
  move(match);
  const step = stepBot(bot, match.view(), match.hud(), 60_000);
  expect(step.command).toBeNull();
  expect(step.bot.plan.map(({ command }) => command.cell.col)).toEqual([2, 3]);
});

it("takes a free link", () => {
  const { setup } = custom("a#/#a", { time: "60" });
  expect(simulate(setup, { pace: "novice" }).hud.status.outcome).toBe("won");
});

// The level that teaches each goal, won and lost with real clicks. A match in Node works out which moves to make.
import { CAMPAIGN } from "../../src/content/campaign/index.ts";
import { cellAt, FIRECRACKER_FACES, GOAL_NAMES, legalMoves } from "../../src/rules/index.ts";
import { answer, link, startSetup } from "../support/games.ts";
import { clearLevel, dealLevel } from "../support/goals.ts";
import { expect, type Tester, test } from "./game.ts";

const SEED = "lesson";
const levelOf = (goal) => CAMPAIGN.find(({ lesson }) => lesson === goal);

async function open(game: Tester, goal, more = "") {
  const { number } = levelOf(goal);
  await game.passLevels(number - 1);
  await game.open(`?mode=challenge&level=${number}&seed=${SEED}${more}`);
  await game.expectScreen("playing");
}

/** A cell's id gives its row and column on the board, whichever way the board is turned on screen. */
async function play(game: Tester, cells) {
  const ids = cells.map(({ row, col }) => `cell-${row}-${col}`);
  const boxes = await game.page.evaluate(
    (all) => all.map((id) => document.getElementById(id).getBoundingClientRect()),
    ids,
  );
  for (const { x, y, width } of boxes) await game.page.mouse.click(x + width / 2, y + width / 2);
  // The tiles slide, and a refill or a reshuffle arrives.
  await game.wait(200);
  await game.until(async () => (await game.page.getByText("Thinking…").count()) === 0, 20);
}

/** Makes moves that spare the firecrackers, in Node and in the browser, for as long as `goesOn` holds. */
async function dawdle(game: Tester, goal, goesOn, pauseMs = 0) {
  // No time passes in Node, so a chain would be reached there, and end that match too soon.
  const { setup } = dealLevel(levelOf(goal), SEED);
  const match = startSetup({ ...setup, rules: { ...setup.rules, goals: { ...setup.rules.goals, chain: undefined } } });
  while (await goesOn()) {
    const { board } = match.board.position();
    const move = legalMoves(board).find(([place]) => !FIRECRACKER_FACES.includes(board.cells[place]));
    const [from, to] = move.map((place) => cellAt(board, place));
    link(match, from.row, from.col, to.row, to.col);
    answer(match);
    await play(game, [from, to]);
    await game.wait(pauseMs);
  }
}

async function runOutOfTime(game: Tester, goal) {
  await game.page.locator("[data-cell=tile]").first().click();
  await game.wait(levelOf(goal).time * 1000);
  await game.expectScreen("lost");
  await expect(game.dialog).toContainText("Time’s up");
}

const MARKED_CELLS = {
  lanterns: ["[data-cell=wall][data-lantern]", /^Lantern, row/],
  keys: ["[data-cell=frozen][data-lock]", /locked \(\w+ key\), row/],
  firecrackers: ["[data-cell=tile][data-fuse]", /firecracker, \d+ moves left, row/],
  orders: ["[data-order]", /, ordered, row/],
};

for (const goal of GOAL_NAMES) {
  test(`${goal}: the lesson's level is won by its solution`, async ({ game, page }) => {
    await open(game, goal);
    const lesson = page.getByRole("note");
    const firstLine = await lesson.textContent();
    expect(await game.hud(goal)).toBeGreaterThan(0);
    if (goal in MARKED_CELLS) {
      const [selector, label] = MARKED_CELLS[goal];
      await expect(page.locator(selector).first()).toHaveAttribute("aria-label", label);
    }
    for (const cells of clearLevel(levelOf(goal), SEED).played) await play(game, cells);
    await game.expectScreen("won");
    expect(await game.hud(goal)).toBe(0);
    expect(await page.locator(".lesson").textContent()).not.toBe(firstLine);
  });
}

for (const [goal, cause] of [
  ["lanterns", /still on the board/],
  ["keys", /keys never met/],
  ["orders", /not served/],
]) {
  test(`${goal}: a loss to the clock says what was left`, async ({ game, page }) => {
    await open(game, goal);
    await runOutOfTime(game, goal);
    await expect(page.locator(`[data-shortfall=${goal}]`)).toHaveText(cause);
  });
}

test("firecrackers: a fuse that burns down costs 10 s, and the loss says so", async ({ game, page }) => {
  await open(game, "firecrackers");
  const lit = await game.hud("firecrackers");
  let before = 0;
  await dawdle(game, "firecrackers", async () => {
    const burning = (await game.hud("firecrackers")) === lit;
    if (burning) before = await game.hud("time");
    return burning;
  });
  expect([10, 11]).toContain(before - (await game.hud("time")));
  await expect(page.getByRole("status")).toContainText("The fuse burnt down: −10 s");
  await runOutOfTime(game, "firecrackers");
  await expect(page.locator("[data-shortfall=firecrackers]")).toHaveText("1 fuse burnt down, which cost 10 s.");
});

test("chain: a player who never chains loses once too few pairs are left", async ({ game, page }) => {
  await open(game, "chain", "&pace=leisurely&festival=off");
  await dawdle(game, "chain", async () => (await game.screen()) === "playing", 5000);
  await game.expectScreen("lost");
  await expect(game.dialog).toContainText("Too few pairs left for the chain");
  await expect(page.locator("[data-shortfall=chain]")).toContainText("Your best combo was 1");
  expect(await game.hud("pairs")).toBe(levelOf("chain").chain - 2);
});

test("a game whose goals can't be downloaded says so, and goes back to the menu", async ({ game, page }) => {
  const { number } = levelOf("lanterns");
  await game.passLevels(number - 1);
  await page.route("**/goal-look-*", (route) => route.abort());
  await game.open(`?mode=challenge&level=${number}`);
  await expect(game.alert).toBeVisible();
  await game.expectScreen("menu");
});

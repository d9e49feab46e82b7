import { translatorFor } from "../../scripts/locales.ts";
import { CAMPAIGN } from "../../src/content/campaign/index.ts";
import { gameInfo } from "../../src/modes/game-info.ts";
import { cellAt, deal, legalMoves, parseGrid, planMove, standingOf } from "../../src/rules/index.ts";
import { expect, test } from "./game.ts";

const teaching = (lesson) => CAMPAIGN.find((level) => level.lesson === lesson);

/** Opens a level, and returns the dealer's solution to it. */
async function openLevel(game, { number }, more = "") {
  await game.passLevels(number - 1);
  await game.open(`?mode=challenge&level=${number}&seed=test${more}`);
  return deal({ ...gameInfo({ mode: "challenge", number, seed: "test" }).plan, seed: "test" }).solution;
}

/** A moment between pairs lets the tiles slide to where they are then picked. */
async function play(game, moves, msBetween = 0) {
  if (msBetween === 0) await game.click(...moves.flat());
  for (const move of msBetween > 0 ? moves : []) {
    await game.click(...move);
    await game.wait(msBetween);
  }
}

test("level 1 teaches, passes with any clear, and opens level 2", async ({ game }) => {
  await game.open("?mode=challenge&level=2");
  await expect(game.alert).toContainText("Level 2 is not open yet");
  await game.press("Start", "Challenge");
  await expect(game.button("Level 2,")).toBeDisabled();
  await expect(game.button("Hidden")).toHaveCount(0);
  await game.press("Level 1,");
  await expect(game.dialog).toContainText("Any clear passes");
  await game.press("Start");
  expect(await game.hud("goal")).toBe(0);
  for (const words of ["glowing tiles", "turn a corner", "Two turns"]) {
    await expect(game.page.getByRole("note")).toContainText(words);
    await game.removePairs(1);
  }
  await game.clearBoard();
  await expect(game.dialog).toContainText("Level passed!");
  await game.press("Next level");
  await game.expectScreen("playing");
  expect(await game.hud("time")).toBe(CAMPAIGN[1].time);
  await game.page.reload();
  await game.press("Level map");
  await expect(game.button("Level 1,")).toHaveAccessibleName(/3 of 3 stars, Best \d+/);
  await expect(game.button("Level 2,")).toBeFocused();
});

test("falling short says by how much, and one press tries again", async ({ game }) => {
  const level = teaching("ice");
  // A Festival would keep the chain alive, however slowly it was played.
  const moves = await openLevel(game, level, "&festival=off");
  await play(game, moves.slice(0, -1), Math.floor((level.time * 1000 - 500) / (moves.length - 1)));
  await play(game, moves.slice(-1));
  await expect(game.dialog).toContainText(`${level.stars[0] - (await game.hud("score"))} points short`);
  await expect(game.button("Next")).toHaveCount(0);
  await game.press("Restart");
  await game.expectScreen("playing");
});

test("time out offers 30 s more, and a second failure the leisurely pace, which is remembered", async ({ game }) => {
  const runOut = async () => {
    await game.removePairs(1);
    await game.wait((await game.hud("time")) * 1000);
    await game.expectScreen("lost");
    await game.wait(1000);
  };
  await game.open("?mode=challenge&level=1");
  await runOut();
  await game.press("30 s more");
  expect(await game.state()).toMatchObject({ time: 30, score: 10 });
  await runOut();
  await expect(game.button("(30 s more|Leisurely)")).toHaveCount(0);
  await game.press("Restart");
  await runOut();
  await game.press("Leisurely pace");
  expect(await game.hud("time")).toBe(Infinity);
  await game.removePairs(1);
  await game.wait(3900);
  expect(await game.hud("combo")).toBe(1);
  await game.clearBoard();
  await game.wait(1000);
  await game.press("Level map", "Level 2,");
  await expect(game.page.getByRole("radio", { name: "Leisurely" })).toBeChecked();
});

for (const [lesson, cells] of [
  ["walls", "wall"],
  ["shift", "tile"],
  ["ice", "frozen"],
  ["veil", "veiled"],
]) {
  test(`the level that teaches ${lesson} is played through, with a reload`, async ({ game }) => {
    const level = teaching(lesson);
    const moves = await openLevel(game, level);
    await expect(game.page.locator(`[data-cell=${cells}]`).first()).toBeVisible();
    const firstWords = await game.page.getByRole("note").textContent();
    // The wall's lesson looks for its pair in the frame after each move.
    await play(game, moves.slice(0, -1), level.shift || lesson === "walls" ? 200 : 0);
    await expect(game.page.getByRole("note")).not.toHaveText(firstWords);
    await game.page.reload();
    await game.press("Resume");
    await play(game, moves.slice(-1));
    await expect(game.dialog).toContainText("Level passed!");
  });
}

test("a veil hides its face from the page, except while it is lifted", async ({ game }) => {
  await openLevel(game, teaching("veil"));
  const tile = game.page.locator("[data-cell=veiled]").first();
  await expect(game.page.locator("[data-cell=veiled][data-face]")).toHaveCount(0);
  await expect(tile).toHaveAccessibleName(/^Veiled tile/);
  await tile.click();
  await expect(tile).toHaveAttribute("data-face");
  await game.page.locator("[data-cell=empty]").first().click();
  await expect(tile).toHaveAttribute("data-face");
  await game.wait(1000);
  await expect(tile).not.toHaveAttribute("data-face");
});

test("a bomb and an hourglass work from their buttons", async ({ game }) => {
  await openLevel(
    game,
    CAMPAIGN.find(({ stock }) => stock?.bomb && stock.hourglass),
  );
  const before = await game.state();
  await game.press("Hourglass", "Bomb");
  await game.page.keyboard.press("Escape");
  await expect(game.button("Bomb")).toHaveAttribute("aria-pressed", "false");
  await game.press("Bomb");
  await game.page.locator("[data-face]").first().click();
  await game.wait(12_000);
  expect(await game.state()).toMatchObject({
    pairs: before.pairs - 1,
    score: 10,
    time: before.time - 2,
    bombs: before.bombs - 1,
    hourglasses: before.hourglasses - 1,
  });
});

test("a high score reveals a hidden level", async ({ game }) => {
  const secret = teaching("stillWater");
  const gate = CAMPAIGN[secret.hidden.after - 1];
  await play(game, await openLevel(game, gate), gate.shift ? 200 : 0);
  await expect(game.dialog).toContainText("A hidden level appears!");
  await game.press(translatorFor("en")(`campaign.levels.${secret.number}.name`), "Start");
  await expect(game.page.getByRole("note")).toContainText("clock stands still");
  await game.press("Pause", "Level map");
  await expect(game.button("Hidden level")).toHaveCount(1);
});

test("the last board grows three times while the view pulls back, and ends the challenge", async ({ game }) => {
  await openLevel(game, teaching("growth"));
  const cellSizes = [];
  for (let wave = 1; wave <= 4; wave++) {
    await game.until(async () => (await game.hud("stage")) === wave);
    cellSizes.push((await game.page.getByRole("gridcell").first().boundingBox()).width);
    const pairs = await game.hud("pairs");
    await game.removePairs(wave === 4 ? pairs : pairs - Math.floor(pairs / 4));
  }
  expect(cellSizes).toEqual([...new Set(cellSizes)].sort((first, second) => second - first));
  await game.expectScreen("won");
  await expect(game.dialog).toContainText(/Challenge won!.*Stars32\/219/);
});

test("Marathon loses a life to a dead board, changes boards, and has a leaderboard", async ({ game }) => {
  await game.open("?mode=marathon&seed=s5");
  const start = await game.state();
  expect(start).toMatchObject({ lives: 6, stage: 1 });
  const { shift } = gameInfo({ mode: "marathon", seed: "" }).plan;
  // On this seed, always taking the first legal move runs the board dead.
  let board = parseGrid(start.board);
  while (standingOf(board) === "open") {
    const [move] = legalMoves(board);
    await play(game, [move.map((place) => cellAt(board, place))], 200);
    board = planMove(board, move, shift).board;
  }
  await game.until(async () => (await game.hud("lives")) === 5);
  await expect(game.page.getByRole("status")).toContainText("one life lost");
  await play(game, await game.plan(shift), 200);
  await game.until(async () => (await game.hud("stage")) === 2);
  expect(await game.state()).toMatchObject({ lives: 6, pairs: 72, time: start.time });
  const breather = game.page.locator(".breather");
  await expect(breather).toContainText(/Board 1 cleared\+[1-9]\d* time bonus.*Next: /);
  await game.wait(1000);
  await game.click({ row: 4, col: 8 });
  await expect(game.page.getByRole("gridcell", { selected: true })).toHaveCount(1);
  await expect(breather).toHaveCount(0);
  await game.wait(start.time * 1000);
  await game.expectScreen("lost");
  await game.press("Enter");
  await expect(game.page.getByRole("region", { name: "Leaderboard" })).toContainText(
    `Player${await game.hud("score")}`,
  );
});

test("Custom deals a shape from the gallery", async ({ game }) => {
  await game.open();
  await game.press("Start", "Custom");
  await game.page.getByLabel("Heart").click();
  await game.press("Start");
  expect((await game.board()).split("/").at(-1)).toMatch(/^\.+\w+\.+$/);
});

import { at, expect, test } from "./game.ts";

test.use({ permissions: ["clipboard-read", "clipboard-write"] });

const clipboard = (game) => game.page.evaluate(() => navigator.clipboard.readText());

test("Zen has no clock, undoes and redoes, and offers the way back from a dead end", async ({ game }) => {
  await game.open("?mode=zen&board=bdca/aaba/acad");
  const sign = game.page.locator("[data-verdict]");
  const expectSign = (verdict) => game.until(async () => (await sign.getAttribute("data-verdict")) === verdict);
  await expectSign("clearable");
  const start = await game.state();
  expect(start).toMatchObject({ time: Infinity, hints: Infinity });
  await game.click(at(1, 0), at(2, 0));
  await expectSign("stuck");
  await game.press("Go back 1 move");
  expect(await game.state()).toEqual(start);
  await expectSign("clearable");
  await game.page.reload();
  await game.press("Resume", "Redo");
  expect(await game.board()).toBe("bdca/.aba/.cad");
  await game.press("Undo");
  expect(await game.state()).toEqual(start);
});

test("Daily is one board a day, and its first win is the result that keeps the streak", async ({ game, stranger }) => {
  // Nothing slides on these two days.
  await game.page.clock.setSystemTime(new Date("2026-03-15T12:00:00"));
  await game.open("?mode=daily");
  const sunday = await game.board();
  await game.removePairs(1);
  await game.wait(30_000);
  await game.clearBoard();
  // On a held clock both wins would be the first.
  await game.wait(1000);
  await game.press("Restart");
  expect(await game.board()).toBe(sunday);
  await game.clearBoard();
  await expect(game.dialog).toContainText("Your first win stands, with 0:30.0");
  await game.press("Copy");
  await expect
    .poll(() => clipboard(game))
    .toMatch(/Daily · 2026-03-15\n⏱ 0:30\.0 .*\n1-day streak\nhttp.*\?mode=daily&end=1$/);

  await game.wait(13 * 3600_000);
  await game.press("Main menu");
  await expect(game.button("Daily")).toHaveText("Daily New today · 1-day streak");
  await game.press("Daily");
  const monday = await game.board();
  expect(monday).not.toBe(sunday);
  await game.clearBoard();
  await expect(game.dialog).toContainText("2-day streak");
  await expect(game.dialog).not.toContainText("first win stands");

  // The Saturday before would make it three days in a row.
  await game.press("Calendar", "March 14", "Play this day");
  await game.clearBoard();
  await expect(game.dialog).toContainText("Played after its day");
  await game.press("New seal Old made new");
  await expect(game.button("Old made new")).toHaveAttribute("data-earned", "true");
  await game.press("Back", "Main menu");
  await expect(game.button("Daily")).toHaveText("Daily ✓ Done today · 2-day streak");
  await game.press("Calendar");
  await expect(game.button("March \\d+, Jade medal")).toHaveCount(3);

  const other = await stranger(new Date("2026-03-16T18:00:00"));
  await other.open("?mode=daily");
  expect(await other.board()).toBe(monday);
});

test("the editor takes pasted text and paint, judges, keeps, links and plays", async ({ game }) => {
  await game.open();
  await game.press("Start", "Board editor");
  const text = game.page.getByLabel("Board text");
  const verdict = game.page.locator("[data-verdict]");
  const expectVerdict = (kind) => game.until(async () => (await verdict.getAttribute("data-verdict")) === kind);
  await text.fill("ab\nb!");
  await expect(game.alert).toContainText("“!” in row 2, column 2");
  await text.fill("ab\nba");
  await expectVerdict("stuck");
  await text.fill("\ufeff ａ，？，？，a\r\n\r\n？，？，。，。 ");
  await expectVerdict("clearable");

  const grid = await game.page.locator(".paint-grid").boundingBox();
  const spot = (col) => [grid.x + (grid.width * (col + 0.5)) / 4, grid.y + grid.height * 0.75];
  await game.page.mouse.move(...spot(3));
  await game.page.mouse.down();
  await game.page.mouse.move(...spot(0));
  await game.page.mouse.up();
  await expect(text).toHaveValue("a??a\n####");
  await game.page.getByLabel("Time (s)", { exact: true }).fill("77");
  await game.page.getByLabel("Board name").fill("我的 <b>");
  await game.press("Keep", "Copy link");
  await expect.poll(() => clipboard(game)).toContain("board=a%3F%3Fa%2F%23%23%23%23");
  await game.press("Play");
  expect(await game.state()).toMatchObject({ board: "abba/####", time: 77 });

  await game.open();
  await game.press("Start", "Board editor");
  await expect(text).toHaveValue("a??a\n####");
  await game.button("Paint").focus();
  for (const key of ["ArrowRight", "Enter"]) await game.page.keyboard.press(key);
  await expect(text).toHaveValue("a#?a\n####");
  await game.press("我的 <b>");
  await expect(text).toHaveValue("a??a\n####");
  await game.press("Delete", "Really");
  await expect(game.button("我的")).toHaveCount(0);
});

test("Zen's clock and sign are hidden from the game, stay hidden, and leave other clocks alone", async ({ game }) => {
  const clock = game.page.locator("[data-hud=time]");
  const sign = game.page.locator("[data-verdict]");
  await game.open("?mode=zen&rows=2&cols=2");
  await game.press("Hide the clock");
  await expect(game.page.getByRole("grid")).toBeFocused();
  await game.open("?mode=marathon");
  await expect(clock).toBeVisible();
  await game.press("Pause", "How to play");
  await expect(game.dialog).toContainText("You start with 6 lives");
  await game.open("?mode=zen&rows=2&cols=2");
  await expect(clock).toHaveAttribute("data-value", "Infinity");
  await expect(clock).toBeHidden();
  await expect(sign).toHaveCount(0);
  await game.press("Show the clock");
  await expect(clock).toBeVisible();
  await expect(sign).toBeVisible();
});

import { at, expect, test } from "./game.ts";

async function playAWhile(game) {
  await game.removePairs(2);
  await game.press("Shuffle");
  await game.wait(7600);
  await game.removePairs(3);
  return game.state();
}

test("a reload brings the game back paused and as it was, after a Restart too", async ({ game }) => {
  await game.open("?mode=classic&level=normal&seed=reload");
  for (let round = 0; round < 2; round++) {
    const before = await playAWhile(game);
    await game.page.reload();
    await game.expectScreen("paused");
    await game.wait(30_000);
    await game.press("Resume");
    expect(await game.state()).toEqual(before);
    await game.press("Pause", "Restart", "Restart");
  }
});

test("after a crash the menu offers Continue, and a link asks first", async ({ game, context }) => {
  await game.open("?mode=classic&seed=crash");
  const before = await playAWhile(game);
  // The first tab is never told to close, so it has had no last chance to save.
  const next = new game.constructor(await context.newPage(), game.site);
  await next.open("?mode=custom&board=aa");
  await next.expectScreen("choose");
  await next.press("Back", "Continue");
  await next.expectScreen("paused");
  await next.press("Resume");
  expect(await next.state()).toEqual(before);

  await next.press("Pause", "Main menu", "Exit", "Main menu");
  await expect(next.button("Continue")).toContainText("Classic · Easy");
  await next.open("?mode=custom&board=aa");
  await next.press("Play the link");
  expect(await next.board()).toBe("aa");
});

test("damaged data is set aside and told of, newer data is left, and the rest loads", async ({ game }) => {
  await game.open("?mode=classic&seed=damage");
  await game.removePairs(1);
  await game.page.evaluate(() => {
    localStorage.setItem("lianliankan.result.broken", '{"format":"lianliankan-res');
    localStorage.setItem("lianliankan.result.future", '{"format":"lianliankan-result","version":99}');
  });
  await game.open();
  const told = [];
  for (const _ of [0, 1]) {
    told.push(await game.alert.textContent());
    await game.press("Close");
  }
  expect(told.sort()).toEqual([expect.stringContaining("newer version"), expect.stringContaining("set aside")]);
  await game.press("Continue");
  expect(await game.hud("pairs")).toBe(71);
  const stored = await game.page.evaluate(() => ({ ...localStorage }));
  expect(stored["lianliankan.damaged.result.broken.1"]).toBe('{"format":"lianliankan-res');
  expect(stored["lianliankan.result.future"]).toContain('"version":99');
});

test("with storage full the game plays on, and says that it can't save", async ({ game }) => {
  await game.open();
  await game.page.evaluate(() => {
    for (let size = 1 << 22, key = 0; size >= 1; ) {
      try {
        localStorage.setItem(`other ${key++}`, "x".repeat(size));
      } catch {
        size >>= 1;
      }
    }
  });
  await game.openBoard("aabb");
  await expect(game.alert).toContainText("can’t save");
  await game.clearBoard();
  await expect(game.dialog).toContainText("Cleared!");
});

test("with storage blocked the game plays on, and says that it can't save", async ({ game }) => {
  await game.page.addInitScript(() => {
    for (const name of ["localStorage", "sessionStorage"]) {
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException("Denied", "SecurityError");
        },
      });
    }
  });
  await game.openBoard("aa");
  await expect(game.alert).toContainText("can’t save");
  await game.click(at(0, 0), at(0, 1));
  await game.expectScreen("won");
});

test("a replay link opens in a fresh profile, with pause, speed and seek", async ({ game, stranger }) => {
  await game.open("?mode=custom&rows=4&cols=4&kinds=4&time=99&seed=shared");
  const dealt = await game.board();
  await game.removePairs(2);
  await game.wait(4000);
  await game.press("Shuffle");
  await game.wait(4000);
  await game.clearBoard();
  const end = await game.state();
  await game.press("Share");
  const linkField = game.page.getByRole("textbox", { name: "Link to the replay" });
  await game.until(() => linkField.isVisible());
  const link = await linkField.inputValue();
  const boardLink = await game.page.getByRole("textbox", { name: "Link to the board" }).inputValue();
  const [download] = await Promise.all([game.page.waitForEvent("download"), game.press("Save the replay")]);

  const friend = await stranger();
  await friend.page.goto(link);
  await friend.expectScreen("replay");
  await friend.press("Pause");
  await friend.wait(20_000);
  expect(await friend.hud("pairs")).toBe(6);
  await friend.press("Speed", "Play");
  await friend.wait(4100);
  const { board, pairs, score, time } = end;
  expect(await friend.state()).toMatchObject({ board, pairs, score, time });
  expect(end).toMatchObject(await friend.state());
  await friend.page.getByLabel("Position").fill("2000");
  expect(await friend.state()).toMatchObject({ pairs: 6, score: 30 });
  await friend.press("Back", "Records");
  await expect(friend.dialog).toContainText("Games0");

  await friend.page.getByLabel("Import").setInputFiles(await download.path());
  await friend.expectScreen("replay");
  await friend.press("Try this board");
  expect(await friend.board()).toBe(dealt);
  await friend.page.goto(boardLink);
  await friend.expectScreen("invitation");
  await friend.press("Start");
  await friend.expectScreen("playing");
  expect(await friend.board()).toBe(dealt);

  await friend.page.goto(link.slice(0, -20));
  await expect(friend.alert).toContainText("can’t be read");
});

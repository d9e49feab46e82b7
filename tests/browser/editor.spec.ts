// The board editor: boards from elsewhere, undo, and the test game.
import { expect, test } from "./game.ts";

const boardText = (game) => game.page.getByLabel("Board text");
const field = (game, name) => game.page.getByLabel(name, { exact: true });

async function openEditor(game, board) {
  await game.open();
  await game.press("Start", "Board editor");
  await game.expectScreen("editor");
  if (board) await boardText(game).fill(board);
}

async function centreOf(game, row, col) {
  const { x, y } = await game.page.locator(".paint-grid").boundingBox();
  const cell = await game.page
    .locator(".paint-grid > *")
    .first()
    .evaluate((first) => first.offsetWidth);
  return { x: x + (col + 0.5) * cell, y: y + (row + 0.5) * cell };
}

async function paint(game, ...cells) {
  for (const [index, [row, col]] of cells.entries()) {
    const { x, y } = await centreOf(game, row, col);
    await game.page.mouse.move(x, y);
    if (index === 0) await game.page.mouse.down();
  }
  await game.page.mouse.up();
}

test("a pasted mask is shown with its other readings and played, and the link is the deal played last", async ({
  game,
  context,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await openEditor(game);
  await game.page.evaluate(() => navigator.clipboard.writeText("Level 1\r\n0110\r\n1111\r\n1111\r\n0110"));
  await game.page.keyboard.press("Control+v");
  await expect(boardText(game)).toHaveValue(".??.\n????\n????\n.??.");
  await expect(game.dialog).toContainText("Left out: Level 1");
  await game.page.getByRole("radio", { name: "Holes as a face too" }).click();
  await expect(boardText(game)).toHaveValue("abba\nbbbb\nbbbb\nabba");
  await game.page.getByRole("radio", { name: "A shape to deal" }).click();

  await game.press("Play", "Restart");
  const played = await game.board();
  expect(played.replace(/\w/g, "?")).toBe(".??./????/????/.??.");
  await game.clearBoard();
  await game.expectScreen("won");
  await game.wait(4000);
  await game.press("Back to editor", "Copy link");
  await game.expectScreen("editor");
  await expect(game.button("Undo")).toHaveAttribute("aria-disabled", "false");
  await expect(game.button("Copied")).toBeVisible();
  await game.open(new URL(await game.page.evaluate(() => navigator.clipboard.readText())).search);
  expect(await game.board()).toBe(played);
});

test("a file or a drop is read, an odd count is mended, and what can't be read leaves the board alone", async ({
  game,
}) => {
  await openEditor(game);
  const buffer = Buffer.from("10;11;12\n12;11;13\n");
  await game.page.locator("input[type=file]").setInputFiles({ name: "level.csv", mimeType: "text/csv", buffer });
  await expect(game.alert).toContainText("“Panda (a)” has an odd count");
  await game.press("Mend it");
  await expect(boardText(game)).toHaveValue("?bc\ncb?");

  async function drop(text, name = "level.json") {
    const dataTransfer = await game.page.evaluateHandle(
      (file) => {
        const data = new DataTransfer();
        data.items.add(new File([file.text], file.name));
        return data;
      },
      { text, name },
    );
    await game.dialog.dispatchEvent("drop", { dataTransfer });
  }
  await drop("[[1,1],[1,1],");
  await expect(game.alert).toContainText("A bracket is never closed");
  await drop("PK", "level.xlsx");
  await expect(game.alert).toContainText("save it as CSV");
  await drop("\0");
  await expect(game.alert.filter({ hasText: "not UTF-8 text" })).toBeVisible();
  await expect(boardText(game)).toHaveValue("?bc\ncb?");
  await drop("[[1,0,1],[1,0,1]]");
  await expect(boardText(game)).toHaveValue("?.?\n?.?");
  await expect(game.alert).toHaveCount(0);
});

test("every action is undone in one step, and redone", async ({ game }) => {
  await openEditor(game, "????\n????\n????\n????");
  const { page } = game;
  const shown = () =>
    page.evaluate(() => {
      const fields = [...document.querySelectorAll("textarea, .stepper input")].map(({ value }) => value);
      const names = [...document.querySelectorAll(".shifts legend, .kept bdi")].map(({ textContent }) => textContent);
      return [...fields, ...names, JSON.parse(localStorage["lianliankan.settings.current"]).draftSeed].join(" | ");
    });
  // A key press costs far less than a click, which waits for frames.
  const press = async (...names) => {
    for (const name of names) await game.button(name).press("Enter");
  };
  const actions = [
    [() => paint(game, [1, 0], [1, 3]), "????\n####\n????\n????"],
    [() => press("Keep")],
    [() => press("Mirror left").then(() => paint(game, [3, 0])), "????\n####\n????\n#??#"],
    [() => press("Fill").then(() => paint(game, [0, 0])), "####\n####\n????\n#??#"],
    [() => press("Fewer: Rows"), "####\n####\n????"],
    [() => press("More: Rows"), "####\n####\n????\n#??#"],
    [() => press("More: Columns")],
    [() => press("Fewer: Faces")],
    [() => press("More: Time")],
    [() => page.locator(".shifts input").nth(1).press("Space")],
    [() => press("Another deal")],
    [() => boardText(game).pressSequentially("\nab...")],
    [() => boardText(game).fill("111"), "???"],
    [() => press("Mend it"), "?.?"],
    [() => press("Shape it")],
    [() => press("Clear")],
    [() => press("Untitled"), "????\n####\n????\n????"],
    [() => press("Delete", "Really")],
  ];
  const states = [await shown()];
  for (const [act, board] of actions) {
    await act();
    if (board) await expect(boardText(game)).toHaveValue(board);
    expect(await shown()).not.toBe(states.at(-1));
    states.push(await shown());
  }
  await game.button("Undo").focus();
  for (const state of states.slice(0, -1).reverse()) {
    await page.keyboard.press("Enter");
    expect(await shown()).toBe(state);
  }
  for (const state of states.slice(1)) {
    await page.keyboard.press("Control+y");
    expect(await shown()).toBe(state);
  }
  await page.keyboard.press("Control+z");
  expect(await shown()).toBe(states.at(-2));
});

test("a pinch paints nothing, a refused value leaves its field, and a character gives its shape", async ({ game }) => {
  await openEditor(game, "????\n????");
  for (const [name, inForce] of [
    ["Rows", "2"],
    ["Faces", "4"],
  ]) {
    await field(game, name).fill("99");
    await field(game, name).press("Tab");
    await expect(game.alert).toContainText("“99”");
    await expect(field(game, name)).toHaveValue(inForce);
  }

  await field(game, "Time (s)").fill("０７５");
  await game.page.keyboard.press("Enter");
  await expect(field(game, "Time (s)")).toHaveValue("75");
  await expect(field(game, "Time (s)")).toBeFocused();

  const session = await game.page.context().newCDPSession(game.page);
  const touch = (type, ...touchPoints) => session.send("Input.dispatchTouchEvent", { type, touchPoints });
  const [one, other] = [
    { ...(await centreOf(game, 0, 1)), id: 0 },
    { ...(await centreOf(game, 1, 2)), id: 1 },
  ];
  await touch("touchStart", one);
  await touch("touchStart", one, other);
  await touch("touchMove", { ...one, x: one.x + 20 }, { ...other, x: other.x - 20 });
  await touch("touchEnd");
  await expect(boardText(game)).toHaveValue("????\n????");
  await touch("touchStart", one);
  await touch("touchEnd");
  await expect(boardText(game)).toHaveValue("?#??\n????");

  await field(game, "Character or emoji").fill("L");
  await game.page.keyboard.press("Enter");
  await expect(boardText(game)).toHaveValue(/^(\?+\.+\n){9,}[?.\n]*\n\?+$/);
  await expect(game.button("Play")).toBeVisible();
});

// The player's own photos and words, on a page that the server sends with its content security policy.
import { readFile } from "node:fs/promises";
import { claimingSize, filledWith, heldSideways } from "../support/picture-files.ts";
import { apart, facesShown, look } from "./pixels.ts";
import { expect, test } from "./rooms.ts";

test.use({ picture: true });

const [RED, BLUE, GREEN, PURPLE, TEAL] = [
  [220, 30, 30],
  [30, 30, 220],
  [30, 170, 30],
  [150, 30, 170],
  [20, 150, 160],
];
const file = (name, buffer) => ({ name, mimeType: "", buffer });

/** Its left half is red and its right half blue, so that it is red above blue once it stands upright. */
async function sidewaysPhoto({ page }) {
  const address = await page.evaluate(
    (colours) => {
      const context = Object.assign(document.createElement("canvas"), { width: 80, height: 80 }).getContext("2d");
      for (const [half, colour] of colours.entries()) {
        context.fillStyle = `rgb(${colour})`;
        context.fillRect(40 * half, 0, 40, 80);
      }
      return context.canvas.toDataURL("image/jpeg");
    },
    [RED, BLUE],
  );
  return heldSideways(Buffer.from(address.split(",")[1], "base64"));
}

/** Waits until each photo's tile has these colours in its upper right and its lower left. */
async function expectPhotos(game, colours) {
  await game.wait(1200);
  await game.until(async () => {
    const { pixel } = await look(game);
    for (const [index, expected] of colours.entries()) {
      const { x, y, width } = await game.grid
        .getByLabel(`Photo ${index + 1}`)
        .first()
        .boundingBox();
      const seen = [
        pixel({ x: x + 0.7 * width, y: y + 0.3 * width }),
        pixel({ x: x + 0.3 * width, y: y + 0.65 * width }),
      ];
      if (seen.some((colour, at) => apart(colour, expected.at(-at)) > 40)) return false;
    }
    return true;
  });
}

test("photos stand upright, are played after a reload, and reach another browser in a backup", async ({ server }) => {
  const game = await server.arrive("", "menu", { reducedMotion: "reduce" });
  await game.press("Settings");
  await game.page.getByRole("radio", { name: "Your photos" }).dispatchEvent("click");
  await game.page
    .getByLabel("Add photos")
    .setInputFiles([
      file("phone.jpg", await sidewaysPhoto(game)),
      file("poster.png", claimingSize(12_000, 12_000)),
      file("notes.jpg", Buffer.from("Not a picture")),
      file("cut.jpg", (await readFile("public/preview.jpg")).subarray(0, 30_000)),
      ...[GREEN, PURPLE, TEAL].map((colour) => file("plain.png", filledWith(colour))),
    ]);
  await expect(game.button("Photo")).toHaveCount(4);
  await expect(game.alert).toHaveText(
    /“poster.png” has more than 65 million pixels.*“notes.jpg”.*not a picture.*“cut.jpg” is damaged/,
  );
  await game.press("Play with these photos");

  const board = "?mode=custom&rows=2&cols=4&kinds=4";
  const colours = [[RED, BLUE], [GREEN], [PURPLE], [TEAL]];
  await game.open(board);
  await expectPhotos(game, colours);
  await game.clearBoard();
  await game.expectScreen("won");

  await game.press("Main menu", "Records");
  const [download] = await Promise.all([game.page.waitForEvent("download"), game.press("Export")]);
  const other = await server.arrive("", "menu", { reducedMotion: "reduce" });
  await other.press("Records");
  await other.page.getByLabel("Import").setInputFiles(file("backup.json", await readFile(await download.path())));
  await expect(other.dialog).toContainText("Imported");
  await other.open(board);
  await expectPhotos(other, colours);
});

test("a pasted list gives a link, whose board a stranger wins", async ({ server }) => {
  const pairs = [
    ["cat", "猫"],
    ["7×8", "56"],
    ["<b>bold</b>", "غامق"],
  ];
  const teacher = await server.arrive("?mode=zen", "playing", {
    reducedMotion: "reduce",
    permissions: ["clipboard-read", "clipboard-write"],
  });
  await teacher.press("Pause", "Main menu", "Start", "Word pairs");
  await teacher.page.getByLabel("Your list").fill(`Question, Answer\n\n${pairs.join("\n")}\ncat, 猫`);
  await expect(teacher.dialog).toContainText(/Line 1, “Question”, is taken as the header.*Line 6, “cat”, repeats/);
  await teacher.press("Copy link");
  const link = await teacher.page.evaluate(() => navigator.clipboard.readText());

  const pupil = await server.arrive(link.slice(server.url.length), "playing", { reducedMotion: "reduce" });
  await facesShown(pupil);
  const inked = (await look(pupil, await pupil.grid.getByLabel("56").boundingBox()))
    .all()
    .filter((colour) => apart(colour, [163, 20, 26]) < 20);
  expect(inked.length).toBeGreaterThan(100);

  const joined = [];
  for (const move of await pupil.plan()) {
    const labels = await Promise.all(move.map((cell) => pupil.cell(cell).getAttribute("aria-label")));
    joined.push(labels.map((label) => label.split(", row")[0]).sort());
    await pupil.click(...move);
  }
  expect(joined.sort()).toEqual(pairs.map((pair) => pair.toSorted()).sort());
  await pupil.expectScreen("won");
});

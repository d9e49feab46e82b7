// A result card goes to a friend, who plays its deal and sends one back.
import decodeQR from "qr/decode.js";
import { expect, type Tester, test } from "./game.ts";

test.use({ picture: true });

/** The card's pixels at half its size, as a chat would show it. */
async function cardPixels(game: Tester) {
  const card = game.page.getByRole("img", { name: /^Result card/ });
  await game.until(() => card.isVisible());
  const { width, height, data } = await card.evaluate(async (image: HTMLImageElement) => {
    await image.decode();
    const [width, height] = [image.naturalWidth / 2, image.naturalHeight / 2];
    const brush = new OffscreenCanvas(width, height).getContext("2d");
    brush.drawImage(image, 0, 0, width, height);
    const bytes = Array.from(brush.getImageData(0, 0, width, height).data, (byte) => String.fromCharCode(byte));
    return { width, height, data: btoa(bytes.join("")) };
  });
  return { width, height, data: Buffer.from(data, "base64") };
}

const scan = async (game: Tester): Promise<string> => decodeQR(await cardPixels(game));

async function expectMountains(game: Tester) {
  const { width, data } = await cardPixels(game);
  const redAt = (x: number, y: number) => data[4 * (y * width + x)];
  // A dark peak stands at the left, and the sunset shows through the valley in the middle.
  expect(redAt(50, 360)).toBeLessThan(redAt(270, 430) / 2);
}

test("the card's QR code opens the same deal with the time to beat, and the friend answers", async ({
  game,
  stranger,
}) => {
  await game.open("?mode=zen&rows=4&cols=6&kinds=5");
  const deal = await game.board();
  await game.removePairs(1);
  await game.wait(83_000);
  await game.clearBoard();
  await game.press("Share");
  const name = game.page.getByRole("textbox", { name: "Your name on the card" });
  await name.fill("小明");
  await name.press("Enter");
  await expect.poll(() => scan(game)).toContain("by=");
  await expectMountains(game);
  const download = game.page.waitForEvent("download");
  await game.press("Save the card");
  expect((await download).suggestedFilename()).toBe("lianliankan.jpg");

  const friend = await stranger();
  await friend.page.goto(await scan(game));
  await expect(friend.dialog.getByRole("heading")).toHaveText(["Beat 小明’s 1:23.0", "Zen"]);
  await expect(friend.page.getByRole("button")).toHaveCount(1);
  await friend.press("Start");
  expect(await friend.board()).toBe(deal);
  await friend.removePairs(1);
  await friend.wait(61_500);
  await friend.clearBoard();
  await expect(friend.dialog.getByRole("heading")).toHaveText("You win!");
  await expect(friend.page.getByRole("row", { name: "1:01.5 Time 1:23.0" })).toBeVisible();
  await friend.press("Send a card back");
  expect(new URL(await scan(friend)).searchParams.get("beat")).toBe("61500");
});

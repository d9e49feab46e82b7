import { poseOf } from "../../src/layout/motion.ts";
import { SLIDE_MS } from "../../src/model/view.ts";
import { countDraws } from "./draw-calls.ts";
import { at, expect, test } from "./game.ts";
import { apart, brightness, facesShown, isIvory, look } from "./pixels.ts";

test.use({ reducedMotion: "no-preference", picture: true });

const isRed = ([red, green, blue]) => red > 200 && green < 70 && blue < 70;

test("the ribbon lies on the path's cells for 200 ms, and then goes", async ({ game }) => {
  await game.openBoard("a....b/.....b/####../....a.");
  await facesShown(game);
  const onPath = await game.centres([at(0, 2), at(0, 3), at(1, 4), at(2, 4)]);
  const offPath = await game.centres([at(3, 0), at(3, 2)]);
  const before = await look(game);
  await game.click(at(0, 0), at(3, 4));
  for (const ms of [100, 100]) {
    await game.wait(ms);
    const during = await look(game);
    for (const point of onPath) expect(brightness(during.pixel(point))).toBeGreaterThan(235);
    for (const point of offPath) expect(apart(during.pixel(point), before.pixel(point))).toBeLessThan(40);
  }
  await game.wait(1500);
  const after = await look(game);
  expect(onPath.filter((point) => brightness(after.pixel(point)) > 200)).toEqual([]);
});

test("the selected tile has a red border in the next frame, and a pause turns the tiles over", async ({ game }) => {
  await game.open("?mode=custom&board=a......a/b......b");
  await facesShown(game);
  const tile = await game.cell(at(0, 0)).boundingBox();
  const count = async (test) => (await look(game, tile)).all().filter(test).length;
  expect(await count(isRed)).toBe(0);
  await game.click(at(0, 0));
  await game.wait(17);
  expect(await count(isRed)).toBeGreaterThan(tile.width * 4);
  await game.click(at(0, 3));
  await game.press("Pause");
  await game.wait(17);
  expect(await count(isIvory)).toBeLessThan(tile.width);
});

test("the sky changes all through play, and warms with a combo", async ({ game }) => {
  await game.open("?mode=classic&seed=sky&festival=off");
  await facesShown(game);
  async function sky() {
    const pixels = (await look(game, { x: 900, y: 105, width: 58, height: 12 })).all();
    return [0, 1, 2].map((channel) => pixels.map((pixel) => pixel[channel]).sort((a, b) => a - b)[pixels.length >> 1]);
  }
  let last = await sky();
  for (let step = 0; step < 3; step++) {
    await game.wait(16_000);
    const now = await sky();
    expect(apart(now, last)).toBeGreaterThan(12);
    last = now;
  }
  await game.removePairs(20);
  await game.wait(1500);
  const hot = await sky();
  expect(hot[0] - hot[2]).toBeGreaterThan(last[0] - last[2] + 50);
});

test("each tier's show is bigger than the last, and reduced motion keeps only the ribbon", async ({ game }) => {
  const board = [
    "aaaaaaaaaaaaaaaaaaaa",
    "aaaaaaaaaaaaaaaaaaaa",
    ...Array(4).fill(".".repeat(20)),
    ".........bb.........",
    ...Array(5).fill(".".repeat(20)),
    "cc..................",
  ];
  async function showAt(hit) {
    await game.openBoard(board.join("/"), "&festival=off");
    if ((await game.screen()) === "choose") await game.press("Play the link");
    await game.wait(1500);
    await game.click(...Array.from({ length: hit - 1 }, (_, col) => [at(0, col), at(1, col)]).flat());
    await game.wait(1400);
    const [corner, far] = await game.centres([at(3, 3), at(10, 16)]);
    const area = { ...corner, width: far.x - corner.x, height: far.y - corner.y };
    const lit = async () => (await look(game, area)).all().filter((pixel) => brightness(pixel) > 150).length;
    await game.click(at(6, 9), at(6, 10));
    await game.wait(250);
    return lit();
  }
  const sizes = [];
  for (const hit of [1, 4, 6, 11, 21]) sizes.push(await showAt(hit));
  for (let tier = 1; tier < sizes.length; tier++) expect(sizes[tier]).toBeGreaterThan(sizes[tier - 1] * 1.2);
  await game.page.emulateMedia({ reducedMotion: "reduce" });
  const calm = await showAt(21);
  expect(calm).toBeLessThan(sizes[4] / 2);
  expect(calm).toBeGreaterThan(100);
});

test("the board is drawn again after a lost context, with the game intact", async ({ game }) => {
  await game.open("?mode=classic&seed=lost");
  await game.removePairs(3);
  const before = await game.state();
  const loser = await game.page.evaluateHandle(() =>
    document.querySelector("canvas").getContext("webgl2").getExtension("WEBGL_lose_context"),
  );
  await loser.evaluate((extension) => extension.loseContext());
  await game.expectScreen("paused");
  await game.wait(5000);
  await game.button("Resume").click();
  await game.expectScreen("preparing");
  await game.wait(5000);
  await loser.evaluate((extension) => extension.restoreContext());
  await game.expectScreen("playing");
  expect(await game.state()).toEqual(before);
  await facesShown(game);
});

test("a theme changes in mid-game, and one that fails to load leaves the old", async ({ game }) => {
  await game.page.route("**/food-*.json", (route) => route.abort());
  await game.openBoard("aa");
  await facesShown(game);
  const tile = game.cell(at(0, 0));
  const picture = async () => (await look(game, await tile.boundingBox())).all();
  const panda = await picture();
  await game.press("Pause", "Settings");
  await game.page.getByLabel("Food").click();
  await expect(game.alert).toContainText("could not be loaded");
  await expect(game.page.getByLabel("Animals")).toBeChecked();
  await game.page.getByLabel("Mahjong").click();
  await game.press("Back", "Resume");
  await expect(tile).not.toHaveAccessibleName(/Panda/);
  await game.until(
    async () => (await picture()).filter((pixel, at) => apart(pixel, panda[at]) > 150).length > panda.length / 10,
  );
  expect(await game.board()).toBe("aa");
});

test("a frame takes at most ten draw calls, and a pause soon takes none", async ({ game }) => {
  const drawsIn = await countDraws(game);
  await game.open("?mode=classic&seed=calls&festival=off");
  await facesShown(game);
  // The first pair starts a download, whose arrival would wake the picture.
  await game.press("Pause");
  await game.wait(2000);
  expect(await drawsIn(5000)).toBe(0);
  await game.press("Resume");
  await game.wait(700);
  await game.removePairs(20);
  const busy = await drawsIn(150);
  expect(busy).toBeGreaterThan(5);
  expect(busy).toBeLessThanOrEqual(10);
  const { y: top } = await game.page.getByRole("grid").boundingBox();
  // A new size repaints the scenery and makes the stamps again, all in one frame.
  await game.page.setViewportSize({ width: 900, height: 500 });
  await expect.poll(async () => (await game.page.getByRole("grid").boundingBox()).y).not.toBe(top);
  const resized = await drawsIn(17);
  expect(resized).toBeGreaterThan(5);
  expect(resized).toBeLessThanOrEqual(10);
});

test("a rival's board is drawn with its faces, also as a phone's small view", async ({ game }) => {
  for (const size of [
    { width: 960, height: 540 },
    { width: 390, height: 844 },
  ]) {
    await game.page.setViewportSize(size);
    await game.open("?mode=versus&opponent=easy&seed=two");
    await game.wait(4000);
    const rival = game.page.getByRole("grid").nth(1);
    await game.until(async () => {
      const pixels = (await look(game, await rival.boundingBox())).all();
      return pixels.filter(isIvory).length > pixels.length * 0.1;
    });
  }
});

test("a hit's show, played from records written once, looks as it does from new ones", async ({ game }) => {
  await game.openBoard("aaaaaaaaaaaa/aaaaaaaaaaaa/............/.bb......cc./dddddddddddd", "&festival=off");
  await facesShown(game);
  await game.wait(1500);
  await game.removePairs(6);
  const [gap, otherGap] = await game.centres([at(2, 0), at(2, 1)]);
  await game.page.mouse.move(gap.x, gap.y);
  await game.wait(17);
  await game.page.evaluate(() => {
    const { bufferData } = WebGL2RenderingContext.prototype;
    window.uploads = 0;
    WebGL2RenderingContext.prototype.bufferData = function (target, ...rest) {
      window.uploads += Number(target === this.ARRAY_BUFFER);
      bufferData.call(this, target, ...rest);
    };
    // The next frame can then be drawn again at the same moment.
    const request = requestAnimationFrame;
    window.requestAnimationFrame = (callback) => request(Object.assign(window, { lastFrame: callback }).lastFrame);
  });
  const uploads = () => game.page.evaluate(() => window.uploads);
  const area = await game.grid.boundingBox();
  const early = (await look(game, area)).all();
  await game.wait(130);
  const kept = (await look(game, area)).all();
  expect(await uploads()).toBe(0);
  await game.page.mouse.move(otherGap.x, otherGap.y);
  await game.page.evaluate(() => window.lastFrame());
  expect(await uploads()).toBeGreaterThan(0);
  const differing = (pixels) => pixels.filter((pixel, index) => apart(pixel, kept[index]) > 30).length / kept.length;
  expect(differing(early)).toBeGreaterThan(0.05);
  expect(differing((await look(game, area)).all())).toBeLessThan(0.001);
});

test("the shader draws a sliding tile where a press would find it", async ({ game }) => {
  await game.openBoard("abcdeedcba/ffgghhiijj", "&shift=right&time=0&festival=off");
  await facesShown(game);
  const { x, y, width } = await game.cell(at(0, 0)).boundingBox();
  async function leftEdge() {
    const line = await look(game, { x, y: y + 0.2 * width, width: 3 * width, height: 1 });
    return line.all().findIndex(isIvory);
  }
  const atRest = await leftEdge();
  await game.click(at(0, 4), at(0, 5));
  await game.wait(30);
  const slide = { kind: "slide", rows: 0, cols: -2, startMs: 0, durationMs: SLIDE_MS };
  // The press counts from the last tick, which may be up to 10 ms earlier.
  const [least, most] = [30, 40].map((ms) => poseOf({ cell: at(0, 2), movements: [slide] }, ms, false).col * width);
  const slid = (await leftEdge()) - atRest;
  expect(slid).toBeGreaterThan(least - 2);
  expect(slid).toBeLessThan(most + 2);
});

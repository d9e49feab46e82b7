import { at, expect, test } from "./game.ts";
import { brightness, facesShown, look } from "./pixels.ts";

test.use({ picture: true });

const canvasSize = (game) => game.page.locator("canvas").evaluate(({ width, height }) => [width, height]);
const cellSize = async (game) => (await game.cell(at(0, 0)).boundingBox()).width;

test("the canvas, the cells and the HUD follow the window up to 4K and beyond", async ({ game }) => {
  await game.open("?mode=classic");
  const scoreHeight = async () => (await game.page.locator("[data-hud=score]").boundingBox()).height;
  const heights = [];
  for (const [width, height, cell] of [
    [1920, 1080, 85],
    [3840, 2160, 170],
    [5120, 2880, 226],
  ]) {
    await game.page.setViewportSize({ width, height });
    await game.until(async () => (await cellSize(game)) >= cell);
    await game.wait(20);
    expect(await canvasSize(game)).toEqual([width, height]);
    heights.push(await scoreHeight());
  }
  expect(heights[1] / heights[0]).toBeCloseTo(2, 1);
});

test("faces are rasterised again for a sharper monitor", async ({ game, context }) => {
  await game.openBoard("aa");
  await facesShown(game);
  const session = await context.newCDPSession(game.page);
  await session.send("Emulation.setDeviceMetricsOverride", {
    width: 961,
    height: 540,
    deviceScaleFactor: 3,
    mobile: false,
  });
  await game.until(async () => (await canvasSize(game))[0] === 2883);
  // The panda's black meets its white within a pixel or two. Stretched threefold, that edge would take three or more.
  const steepestEdge = () =>
    game.page.evaluate(
      () =>
        new Promise((resolve) => {
          requestAnimationFrame(() => {
            const gl = document.querySelector("canvas").getContext("webgl2");
            const box = document.querySelector("[role=gridcell]").getBoundingClientRect();
            const width = Math.floor(box.width * 3 * 0.5);
            const row = new Uint8Array(width * 4);
            const [x, y] = [(box.x + box.width * 0.25) * 3, gl.drawingBufferHeight - (box.y + box.height * 0.5) * 3];
            gl.readPixels(x, y, width, 1, gl.RGBA, gl.UNSIGNED_BYTE, row);
            resolve(Math.max(...Array.from({ length: width - 1 }, (_, at) => Math.abs(row[at * 4] - row[at * 4 + 4]))));
          });
          window.armed = true;
        }),
    );
  async function measure() {
    await game.page.evaluate(() => Object.assign(window, { armed: false }).armed);
    const edge = steepestEdge();
    await expect.poll(() => game.page.evaluate(() => window.armed)).toBe(true);
    await game.wait(17);
    return edge;
  }
  await expect.poll(async () => game.wait(200).then(measure)).toBeGreaterThan(100);
});

for (const [width, height] of [
  [960, 540],
  [390, 844],
]) {
  test(`a path round any edge is on a screen of ${width} × ${height}`, async ({ game }) => {
    await game.page.setViewportSize({ width, height });
    const fill = `x${"#".repeat(14)}y`;
    const rows = [`#a${"#".repeat(12)}a#`, fill, ...Array(5).fill("#".repeat(16)), fill, `#b${"#".repeat(12)}b#`];
    rows[4] = `${"#".repeat(7)}cc${"#".repeat(7)}`;
    await game.openBoard(rows.join("/"));
    await facesShown(game);
    const board = (await game.board()).split("/");
    const [lastRow, lastCol] = [board.length - 1, board[0].length - 1];
    for (const face of "abxy") {
      const [first, second] = board.flatMap((line, row) =>
        [...line].flatMap((symbol, col) => (symbol === face ? [at(row, col)] : [])),
      );
      const outward = (index, last) => (index === 0 ? -0.72 : index === last ? last + 0.72 : index);
      const [lane] = await game.centres([
        at(outward((first.row + second.row) / 2, lastRow), outward((first.col + second.col) / 2, lastCol)),
      ]);
      await game.click(first, second);
      await game.wait(150);
      expect(Math.min(lane.x, lane.y, width - lane.x, height - lane.y)).toBeGreaterThan(5);
      expect(brightness((await look(game)).pixel(lane))).toBeGreaterThan(215);
      await game.wait(2500);
    }
  });
}

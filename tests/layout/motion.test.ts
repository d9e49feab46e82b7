import { expect, test } from "vitest";
import { centreOf, fitCamera } from "../../src/layout/camera.ts";
import { pickCell, poseOf } from "../../src/layout/motion.ts";
import { custom, link, use, wait } from "../support/games.ts";

const AREAS = [
  { x: 0, y: 0, width: 300, height: 900 },
  { x: 0, y: 0, width: 900, height: 300 },
];

/** The three tiles on top have just begun to fall four rows. */
function falling() {
  const match = custom("bb/cc/dd/aa/ee/ff/gg", { shift: "down" });
  wait(match, 2000);
  for (let pair = 0; pair < 4; pair++) link(match, 6, 0, 6, 1);
  return match;
}

test("slides that overlap start where the tile was, and end exactly in its cell", () => {
  const [tile] = falling().view().tiles;
  expect(poseOf(tile, 2000, false).row).toBeCloseTo(0);
  expect(poseOf(tile, 2160, false)).toEqual({ row: 4, col: 0, lift: 0, scale: 1, spin: 0, opacity: 1 });
});

test.each(AREAS)("a sliding tile is picked where it is drawn, in $width × $height", (area) => {
  const view = falling().view();
  const camera = fitCamera(view, area, 1);
  for (const nowMs of [2000, 2020, 2060, 2200]) {
    const picked = view.tiles.map((tile) =>
      pickCell(camera, view, nowMs, centreOf(camera, poseOf(tile, nowMs, false))),
    );
    expect(picked).toEqual(view.tiles.map((tile) => tile.cell));
  }
});

test.each([
  ["a deal", () => custom("abc/abc")],
  [
    "a reshuffle that comes in the middle of a slide",
    () => {
      const match = custom("bb/cc/dd/aa", { shift: "down" });
      link(match, 3, 0, 3, 1);
      use(match, "shuffle");
      return match;
    },
  ],
])("during %s a press picks the tile that belongs to the cell", (_, begin) => {
  const view = begin().view();
  const camera = fitCamera(view, AREAS[0], 1);
  const cells = view.tiles.map((tile) => tile.cell);
  expect(cells.map((cell) => pickCell(camera, view, 10, centreOf(camera, cell)))).toEqual(cells);
});

test("with reduced motion a reshuffled tile fades in where it belongs", () => {
  const tile = {
    cell: { row: 1, col: 2 },
    movements: [{ kind: "fly", rows: 3, cols: 3, startMs: 0, durationMs: 600 }],
  };
  expect(poseOf(tile, 150, true)).toEqual({ row: 1, col: 2, lift: 0, scale: 1, spin: 0, opacity: 0.5 });
  expect(poseOf(tile, 0, false)).toMatchObject({ row: 4, col: 5 });
});

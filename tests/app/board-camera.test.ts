// The camera of a board that the player has zoomed.

import fc from "fast-check";
import { expect, test } from "vitest";
import { BoardCamera } from "../../src/app/presentation/board-camera.ts";
import { centreOf } from "../../src/layout/camera.ts";
import { check } from "../support/property.ts";

const AREA = { x: 10, y: 60, width: 370, height: 600 };
const cell = fc.record({ row: fc.nat(29), col: fc.nat(29) });

function zoomedInOn(corner) {
  const camera = new BoardCamera(true);
  camera.fit({ rows: 30, cols: 30, inset: 0 }, AREA, 2, 0);
  camera.follow(corner, 5);
  return camera;
}

function isInSight({ settled }, shown) {
  const { x, y } = centreOf(settled, shown);
  const half = settled.cell / 2;
  return (
    x - half >= AREA.x && x + half <= AREA.x + AREA.width && y - half >= AREA.y && y + half <= AREA.y + AREA.height
  );
}

test("both tiles of a hint are brought into sight, wherever the view was", () => {
  let wereHidden = 0;
  check(
    fc.property(cell, cell, cell, (corner, from, to) => {
      const camera = zoomedInOn(corner);
      if (!isInSight(camera, from)) wereHidden++;
      camera.reveal([from, to]);
      expect([isInSight(camera, from), isInSight(camera, to)]).toEqual([true, true]);
    }),
    200,
  );
  expect(wereHidden).toBeGreaterThan(100);
});

test("it zooms out no more than it must, and stays where it is for tiles that are in sight", () => {
  const camera = zoomedInOn({ row: 0, col: 0 });
  const { cell: size } = camera.settled;
  const far = [
    { row: 20, col: 20 },
    { row: 20, col: 22 },
  ];
  camera.reveal(far);
  const moved = camera.settled;
  camera.reveal(far.slice(1));
  expect(moved.cell).toBe(size);
  expect(camera.settled).toBe(moved);
});

import fc from "fast-check";
import { expect, test } from "vitest";
import {
  cellUnder,
  centreOf,
  fitCamera,
  gridBox,
  pathPoint,
  screenGrid,
  stepOnScreen,
  toBoardCell,
  toScreenCell,
} from "../../src/layout/camera.ts";
import { check } from "../support/property.ts";

const CLASSIC = { rows: 9, cols: 16 };
const PHONE = { x: 0, y: 100, width: 390, height: 700 };
const side = fc.integer({ min: 1, max: 40 });
const pixels = fc.integer({ min: 240, max: 3000 });
const scenes = fc.tuple(
  fc.record({ rows: side, cols: side }),
  fc.record({ x: fc.nat(200), y: fc.nat(200), width: pixels, height: pixels }),
  fc.constantFrom(1, 1.25, 1.5, 2, 3),
);

test("any point of a drawn cell picks that cell, turned or not", () => {
  const offset = fc.constantFrom(-0.49, 0, 0.49);
  check(
    fc.property(scenes, fc.nat(), offset, offset, (scene, place, across, down) => {
      const camera = fitCamera(...scene);
      const cell = { row: Math.floor(place / camera.cols) % camera.rows, col: place % camera.cols };
      const { x, y } = centreOf(camera, cell);
      expect(cellUnder(camera, { x: x + across * camera.cell, y: y + down * camera.cell })).toEqual(cell);
      expect(toBoardCell(camera, toScreenCell(camera, cell))).toEqual(cell);
    }),
    300,
  );
});

test("the lane runs outside the grid and inside the area, and cells lie on whole device pixels", () => {
  check(
    fc.property(scenes, ([grid, area, ratio]) => {
      const camera = fitCamera(grid, area, ratio);
      const box = gridBox(camera);
      const corners = [
        { row: -1, col: -1 },
        { row: grid.rows, col: grid.cols },
      ].map((cell) => pathPoint(camera, cell));
      for (const [axis, size] of [
        ["x", "width"],
        ["y", "height"],
      ]) {
        const [near, far] = corners.map((corner) => corner[axis]).sort((first, second) => first - second);
        const order = [area[axis], near, box[axis], box[axis] + box[size], far, area[axis] + area[size]];
        expect(order.every((position, index) => index === 0 || position > order[index - 1])).toBe(true);
      }
      for (const length of [camera.x, camera.y, camera.cell])
        expect(length * ratio).toBeCloseTo(Math.round(length * ratio));
    }),
    300,
  );
});

test("a wide board turns clockwise on a phone, and not on a desktop", () => {
  const [phone, desktop] = [
    fitCamera(CLASSIC, PHONE, 1),
    fitCamera(CLASSIC, { x: 0, y: 0, width: 1680, height: 980 }, 1),
  ];
  expect([screenGrid(phone), phone.cell]).toEqual([{ rows: 16, cols: 9 }, 39]);
  expect([screenGrid(desktop), desktop.cell >= 99]).toEqual([CLASSIC, true]);
  expect(toScreenCell(phone, { row: 0, col: 0 })).toEqual({ row: 0, col: 8 });
});

test("a step follows the screen, and stops at its edge", () => {
  const camera = fitCamera(CLASSIC, PHONE, 1);
  const steps = [
    [1, 0],
    [0, -1],
    [-1, 0],
    [0, 1],
  ].map((step) => stepOnScreen(camera, { row: 0, col: 0 }, ...step));
  expect(steps.map(({ row, col }) => [row, col])).toEqual([
    [0, 1],
    [1, 0],
    [0, 0],
    [0, 0],
  ]);
});

test("a point far outside gives a cell of the lane, which a replay can store", () => {
  const camera = fitCamera(CLASSIC, PHONE, 1);
  expect(cellUnder(camera, { x: -9000, y: 9000 })).toEqual({ row: 9, col: 16 });
  expect(cellUnder(camera, { x: 9000, y: -9000 })).toEqual({ row: -1, col: -1 });
});

import { expect, test } from "vitest";
import { cellUnder, fitCamera, gridBox, MARGIN, playBox } from "../../src/layout/camera.ts";
import { isZoomable, nextZoomAndPan, zoomedCamera } from "../../src/layout/zoom.ts";

const area = { x: 0, y: 50, width: 390, height: 600 };
const fitted = fitCamera({ rows: 40, cols: 40 }, area, 3);
const moved = (shown, from, to, factor) =>
  zoomedCamera(fitted, area, nextZoomAndPan(fitted, shown, area, from, to, factor), 3);

test("a zoom keeps the cell under the fingers", () => {
  const point = { x: 131, y: 333 };
  const zoomed = moved(fitted, point, point, 5);
  expect(zoomed.cell).toBeCloseTo(fitted.cell * 5, 0);
  expect(cellUnder(zoomed, point)).toEqual(cellUnder(fitted, point));
  expect(moved(zoomed, point, point, 0.01)).toBe(fitted);
});

test("a pan stops with the outside lane in sight", () => {
  const middle = { x: 195, y: 350 };
  const panned = moved(moved(fitted, middle, middle, 5), middle, { x: 9000, y: 9000 }, 1);
  expect(gridBox(panned).x).toBeCloseTo(area.x + MARGIN * panned.cell, 0);
  expect(gridBox(panned).y).toBeCloseTo(area.y + MARGIN * panned.cell, 0);
});

test("a Classic board on a small phone is not zoomable, so a touch selects at once", () => {
  expect([isZoomable(fitCamera({ rows: 9, cols: 16 }, { ...area, width: 300 }, 2)), isZoomable(fitted)]).toEqual([
    false,
    true,
  ]);
});

test("a board that will grow is framed by the part in play", () => {
  const wide = { x: 0, y: 0, width: 1600, height: 900 };
  const growing = playBox(fitCamera({ rows: 11, cols: 18, inset: 3 }, wide, 1));
  expect(growing).toEqual(gridBox(fitCamera({ rows: 5, cols: 12 }, wide, 1)));
});

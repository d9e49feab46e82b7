// What the board painter asks of WebGL, for any number of boards, on a context that only records the calls.
import { expect, test } from "vitest";
import uniformBlock from "../../shaders/frame-uniforms.glsl?raw";
import { BoardPainter } from "../../src/render/board/board-painter.ts";
import { FrameUniforms, MAX_BOARDS, MAX_WAVES, SLOTS } from "../../src/render/frame-uniforms.ts";
import { classic, move, wait } from "../support/games.ts";
import { boardOf, frameOf, LARGE, SMALL } from "./frames.ts";

/** Constants are their own names. Every program links, and has no uniforms. */
function recordingContext(calls) {
  const method =
    (name) =>
    (...values) => {
      calls.push({ name, values });
      return values[1] === "ACTIVE_UNIFORMS" ? 0 : {};
    };
  return new Proxy({}, { get: (_, name) => (/^[A-Z]/.test(name) ? name : method(name)) });
}

/** Returns a function that draws a frame, and reports its draw calls, buffer uploads and uniform slots. */
function createDrawer() {
  const calls = [];
  const gl = recordingContext(calls);
  const uniforms = new FrameUniforms(gl);
  const painter = new BoardPainter(gl, uniforms, () => {});
  return (frame) => {
    calls.length = 0;
    painter.prepare(frame, false);
    painter.drawPanels(frame);
    painter.drawPieces(frame);
    const draws = calls.filter(({ name }) => name.startsWith("draw")).length;
    const uploads = calls.filter(({ name }) => name === "bufferData").length;
    uniforms.upload();
    const block = calls.at(-1).values[1];
    return { draws, uploads, slot: (index) => [...block.subarray(4 * index, 4 * index + 4)] };
  };
}

function afterHits(pairs) {
  const match = classic();
  wait(match, 3000);
  for (let pair = 0; pair < pairs; pair++) move(match);
  return match;
}

const boardsOf = (matches) => matches.map((match, index) => boardOf(match, index === 0 ? LARGE : SMALL));

test("the limits match the shader's", () => {
  expect(uniformBlock).toContain(`const int MAX_BOARDS = ${MAX_BOARDS};`);
  expect(uniformBlock).toContain(`const int MAX_WAVES = ${MAX_WAVES};`);
});

test("boards with every effect take six draw calls as their number changes, and no boards take none", () => {
  const draw = createDrawer();
  const match = afterHits(5);
  for (const count of [1, 2, 3, 4, 5, 6, 0, 6, 1]) {
    const frame = frameOf(boardsOf(Array(count).fill(match)));
    // The first of these frames fills the tile cache, and the second copies from it.
    expect([draw(frame).draws, draw(frame).draws]).toEqual(count > 0 ? [6, 6] : [0, 0]);
  }
});

test("a board too many is refused", () => {
  const frame = frameOf(boardsOf(Array(MAX_BOARDS + 1).fill(classic())));
  expect(() => createDrawer()(frame)).toThrow("at most 6");
});

test("hits play with no uploads, and a move on one board leaves the others' instances as they were built", () => {
  const draw = createDrawer();
  const matches = Array.from({ length: MAX_BOARDS }, () => afterHits(2));
  const boards = boardsOf(matches);
  // The first frame fills the tile cache, so the boards are built once more in the second.
  draw(frameOf(boards));
  draw(frameOf(boards));
  const later = boards.map((board) => ({ ...board, nowMs: board.nowMs + 100 }));
  expect(draw(frameOf(later)).uploads).toBe(0);

  wait(matches[3], 100);
  move(matches[3]);
  const { slot } = draw(frameOf(later.with(3, boardOf(matches[3], SMALL))));
  const msSinceBuilt = boards.map((_, index) => slot(SLOTS.boardPlaces + index)[3]);
  expect(msSinceBuilt).toEqual([100, 100, 100, 0, 100, 100]);
});

test("when there are too many waves, the first board keeps all of its own", () => {
  const [own, busy] = [afterHits(4), afterHits(20)];
  const rangesOf = (matches) => {
    const { slot } = createDrawer()(frameOf(matches.map((match) => boardOf(match, LARGE))));
    return matches.map((_, index) => slot(SLOTS.boardEffects + index).slice(1, 3));
  };
  const [[, count]] = rangesOf([own]);
  expect(count).toBeGreaterThan(0);
  expect(rangesOf([own, busy, busy])).toEqual([
    [0, count],
    [count, MAX_WAVES],
    [MAX_WAVES, MAX_WAVES],
  ]);
});

test("fireworks are drawn while they last, and then no more", () => {
  const draw = createDrawer();
  const boards = boardsOf([afterHits(0)]);
  const [, plain, during, after] = [null, null, 1, 60].map((celebration) => draw(frameOf(boards, { celebration })));
  expect([during.draws, after.draws]).toEqual([plain.draws + 1, plain.draws]);
});

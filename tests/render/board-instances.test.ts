// A board may keep its instances only while building them again would give the same ones.
import fc from "fast-check";
import { expect, test } from "vitest";
import { CAMPAIGN } from "../../src/content/campaign/index.ts";
import { BoardInstances } from "../../src/render/board/board-instances.ts";
import { rectangle } from "../../src/rules/index.ts";
import {
  act,
  actions,
  classic,
  custom,
  link,
  move,
  requests,
  rigged,
  start,
  startSetup,
  use,
  wait,
} from "../support/games.ts";
import { check } from "../support/property.ts";
import { boardOf, frameOf, LARGE, SMALL } from "./frames.ts";

const TEXTURES = { picturesReady: true, cacheReady: true };

function built(frame, boardIndex = 0) {
  const instances = new BoardInstances(frame, boardIndex);
  instances.update(frame, TEXTURES);
  return instances;
}

const withoutColumns = ({ floats }, width, columns) => ({
  floats: floats.filter((_, at) => !columns.includes(at % width)),
});

/** Hits, ribbons, and the ages of slides and pulses are left out, because the shaders advance those. */
function timelessInstancesOf(board) {
  const { lists } = built(frameOf([{ ...board, view: { ...board.view, hits: [] } }]));
  const tiles = [withoutColumns(lists.cachedTiles, 12, [6]), withoutColumns(lists.shadedTiles, 24, [6, 21])];
  return [lists.rings, ...tiles, lists.sprites].map((list) => list.floats.join());
}

test("kept instances equal new ones, and are kept for much of a game", () => {
  const levels = fc.constantFrom(...CAMPAIGN).map(({ number }) => ({ mode: "challenge", number, seed: "still" }));
  const frames = { kept: 0, rebuilt: 0 };
  check(
    fc.property(fc.oneof(levels, requests(), fc.constant("veiled")), actions, (request, script) => {
      const match =
        request === "veiled" ? rigged(rectangle(6, 6), {}, rectangle(6, 6).replaceAll("?", "*")) : start(request);
      let builtFrom = boardOf(match, LARGE);
      const instances = built(frameOf([builtFrom]));
      for (const action of script) {
        act(match, action);
        for (const ms of [0, 60, 120, 700]) {
          wait(match, ms);
          const board = boardOf(match, LARGE);
          const kept = instances.update(frameOf([board]), TEXTURES) === "nothing";
          if (kept) expect(timelessInstancesOf(board)).toEqual(timelessInstancesOf(builtFrom));
          else builtFrom = board;
          frames[kept ? "kept" : "rebuilt"]++;
        }
      }
    }),
    30,
  );
  expect(frames.kept).toBeGreaterThan(frames.rebuilt / 2);
});

test("the panel's glow ends with the hourglass, though no event says so", () => {
  const number = CAMPAIGN.map((level) => start({ mode: "challenge", number: level.number, seed: "s" })).findIndex(
    (match) => match.hud().stock.hourglass > 0,
  );
  const match = start({ mode: "challenge", number: CAMPAIGN[number].number, seed: "s" });
  for (const action of [
    { type: "move", choice: 0 },
    { type: "use", item: "hourglass" },
    { type: "wait", ms: 9000 },
  ])
    act(match, action);
  const standing = boardOf(match, LARGE);
  const instances = built(frameOf([standing]));
  wait(match, 2000);
  expect(timelessInstancesOf(boardOf(match, LARGE))).not.toEqual(timelessInstancesOf(standing));
  expect(instances.update(frameOf([boardOf(match, LARGE)]), TEXTURES)).toBe("everything");
});

test("a slide and a hint play with no rebuilding, but a slide on top of another does not", () => {
  const match = custom("bccb/adda/effe", { shift: "down" });
  const nextFrames = () => {
    const instances = built(frameOf([boardOf(match, LARGE)]));
    wait(match, 30);
    return instances.update(frameOf([boardOf(match, LARGE)]), TEXTURES);
  };
  const remove = (row) => link(match, row, 1, row, 2);
  wait(match, 3000);
  remove(2);
  expect(match.view().tiles.filter(({ movements }) => movements.length === 1)).toHaveLength(4);
  expect(nextFrames()).toBe("nothing");
  remove(2);
  expect(nextFrames()).toBe("everything");
  wait(match, 3000);
  use(match, "hint");
  expect(match.view().paths).toMatchObject([{ kind: "hint" }]);
  expect(nextFrames()).toBe("nothing");
});

function inCombo() {
  const match = classic();
  wait(match, 3000);
  for (let pair = 0; pair < 5; pair++) move(match);
  return match;
}

test("a cursor that moves rebuilds only the sprites, and the scores among them keep their age", () => {
  const match = inCombo();
  const moved = boardOf(match, LARGE, { cursor: { row: 1.5, col: 2 } });
  const instances = built(frameOf([boardOf(match, LARGE)]));
  expect(instances.update(frameOf([{ ...moved, nowMs: moved.nowMs + 16 }]), TEXTURES)).toBe("sprites");
  expect(instances.lists.sprites.floats).toEqual(built(frameOf([moved])).lists.sprites.floats);
});

test("a small board's hits have few particles, no scores and no lifting waves; an equal board's have them all", () => {
  const match = inCombo();
  const frame = frameOf([LARGE, LARGE, SMALL].map((camera) => boardOf(match, camera)));
  const [own, equal, small] = frame.boards.map((_, index) => {
    const { lists, liftingWaves } = built(frame, index);
    // A burst is twelve floats, of which the sixth is its number of particles.
    const particles = lists.particles.floats.reduce((sum, value, at) => sum + (at % 12 === 5 ? value : 0), 0);
    return { particles, sprites: lists.sprites.floats.length, waves: liftingWaves.length };
  });
  expect(Math.min(...Object.values(own))).toBeGreaterThan(0);
  expect(equal).toEqual(own);
  expect(small).toMatchObject({ sprites: 0, waves: 0 });
  expect(small.particles).toBeGreaterThan(0);
  expect(small.particles).toBeLessThan(own.particles / 4);
});

test.each([
  ["a plain tile", 0, {}, true],
  ["ice", 1, {}, false],
  ["a wall", 2, {}, false],
  ["ice under a free link", 1, { freeLink: true }, true],
  ["ice under an armed bomb", 1, { bombArmed: true }, true],
])("hovering over %s shows only if a press would pick it", (_, col, status, shows) => {
  const match = startSetup({ ...custom("ab#b/a...").setup, ice: ".*../...." });
  const hud = { ...match.hud(), status: { ...match.hud().status, ...status } };
  const tilesWith = (hover) => built(frameOf([boardOf(match, LARGE, { hud, hover })])).lists.shadedTiles.floats.join();
  expect(tilesWith({ row: 0, col }) !== tilesWith(null)).toBe(shows);
});

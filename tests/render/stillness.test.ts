// The painter may keep a board's records only while writing them again would give the same ones.
import fc from "fast-check";
import { expect, test } from "vitest";
import { CAMPAIGN } from "../../src/content/campaign/index.ts";
import { putPlate } from "../../src/render/board/ground.ts";
import { Hover } from "../../src/render/board/hover.ts";
import { putOverlays } from "../../src/render/board/sprites.ts";
import { isRestless, looksTheSame } from "../../src/render/board/stillness.ts";
import { putTiles } from "../../src/render/board/tiles.ts";
import { rectangle } from "../../src/rules/index.ts";
import { act, actions, requests, rigged, start, wait } from "../support/games.ts";
import { check } from "../support/property.ts";

const camera = { rows: 20, cols: 20, x: 0, y: 0, cell: 50, turned: false, inset: 0, clip: null };

const frameOf = (match) => ({
  view: match.view(),
  hud: match.hud(),
  nowMs: match.nowMs,
  camera,
  covered: false,
  hover: null,
  cursor: null,
});

/** Without the hits, whose records carry their age for the shaders. */
function recordsOf(frame) {
  const records = [];
  const pass = { put: (...values) => records.push(...values) && pass };
  const scene = { ...frame, view: { ...frame.view, hits: [] }, reducedMotion: false, seat: 0 };
  putPlate(pass, scene, false);
  putTiles({ stamped: pass, shaded: pass, hasStamps: () => true }, scene, new Hover(), true);
  putOverlays(pass, scene);
  return records.join();
}

test("kept records equal new ones, and are kept for much of a game", () => {
  const levels = fc.constantFrom(...CAMPAIGN).map(({ number }) => ({ mode: "challenge", number, seed: "still" }));
  const frames = { kept: 0, written: 0 };
  check(
    fc.property(fc.oneof(levels, requests(), fc.constant("veiled")), actions, (request, script) => {
      const match =
        request === "veiled" ? rigged(rectangle(6, 6), {}, rectangle(6, 6).replaceAll("?", "*")) : start(request);
      let written = null;
      for (const action of script) {
        act(match, action);
        for (const ms of [0, 60, 120, 700]) {
          wait(match, ms);
          const frame = frameOf(match);
          const kept = written && !isRestless(written) && looksTheSame(written, frame);
          if (kept) expect(recordsOf(frame)).toBe(recordsOf(written));
          else written = frame;
          frames[kept ? "kept" : "written"]++;
        }
      }
    }),
    30,
  );
  expect(frames.kept).toBeGreaterThan(frames.written / 2);
});

test("the plate's glow ends with the hourglass, though no event says so", () => {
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
  const standing = frameOf(match);
  wait(match, 2000);
  expect(recordsOf(frameOf(match))).not.toBe(recordsOf(standing));
  expect(looksTheSame(standing, frameOf(match))).toBe(false);
});

// What the simulated player keeps of the faces under veils.
import { expect, it } from "vitest";
import { believedBoard, EMPTY_MEMORY, updateMemory } from "../../src/bot/memory.ts";
import { PACE_NAMES, PACES } from "../../src/bot/paces.ts";
import { createRandom, formatBoard } from "../../src/rules/index.ts";

/** One row of tiles, where `?` is veiled. */
function viewOf(row, movements = []) {
  const tileAt = (symbol, col) => ({ cell: { row: 0, col }, face: symbol === "?" ? null : { symbol }, movements });
  const tiles = [...row].flatMap((symbol, col) => (symbol === "." ? [] : [tileAt(symbol, col)]));
  return { rows: 1, cols: row.length, walls: [], tiles };
}

/** The row as believed after the views, which come `stepMs` apart. */
function belief(views, { pace = "expert", stepMs = 10, seed = "s" } = {}) {
  const random = createRandom(seed);
  const memory = views.reduce(
    (kept, view, step) => updateMemory(kept, view, step * stepMs, PACES[pace], random),
    EMPTY_MEMORY,
  );
  return formatBoard(believedBoard(memory, views.at(-1)));
}

it("knows only the faces that it has seen", () => {
  expect(belief([viewOf("a???"), viewOf("??b?"), viewOf("????")])).toBe("a?b?");
});

it.each(PACE_NAMES)("the %s holds only the latest few", (pace) => {
  const faces = "abcdefghij";
  const glimpses = [...faces].map((face) => viewOf(faces.replace(new RegExp(`[^${face}]`, "g"), "?")));
  const believed = belief([...glimpses, viewOf("??????????")], { pace });
  expect(believed).toBe(faces.slice(-PACES[pace].memorySize).padStart(10, "?"));
});

it("forgets with time, and sooner at a slower pace", () => {
  const views = [viewOf("a"), viewOf("?"), viewOf("?")];
  const kept = (pace, stepMs) =>
    Array.from({ length: 400 }, (_, seed) => belief(views, { pace, stepMs, seed: `${seed}` })).filter(
      (row) => row === "a",
    ).length / 400;
  expect(kept("novice", 1000)).toBeGreaterThan(0.85);
  expect(kept("novice", 20_000)).toBeLessThan(0.35);
  expect(kept("expert", 20_000)).toBeGreaterThan(0.5);
  expect(kept("expert", 20_000)).toBeLessThan(0.7);
});

it("follows a slide, and loses track in a reshuffle", () => {
  const movement = (kind) => [{ kind, rows: 0, cols: -1, startMs: 5 }];
  expect(belief([viewOf("a?."), viewOf(".??", movement("slide"))])).toBe(".a?");
  expect(belief([viewOf("a?."), viewOf(".??", movement("fly"))])).toBe(".??");
});

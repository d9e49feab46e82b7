import { expect, test } from "vitest";
import { QualityGovernor } from "../../src/app/presentation/quality-governor.ts";

/** The qualities in force, each with the second at which it began. */
function run(seconds, frameMsAt) {
  const governor = new QualityGovernor();
  const changes = [];
  for (let ms = 0, last = "high"; ms < seconds * 1000; ) {
    const frameMs = frameMsAt(governor.quality, ms / 1000);
    governor.record(frameMs);
    ms += frameMs;
    if (governor.quality !== last) changes.push([governor.quality, Math.round(ms / 1000)]);
    last = governor.quality;
  }
  return changes;
}

test("a hitch changes nothing", () => {
  expect(run(20, (_, second) => (second > 5 && second < 5.02 ? 900 : 16))).toEqual([]);
});

test("a slow spell steps down, and its end steps back up", () => {
  expect(run(40, (_, second) => (second < 3 ? 40 : 16)).map(([quality]) => quality)).toEqual([
    "medium",
    "low",
    "medium",
    "high",
  ]);
});

test("a step up that fails is tried ever more rarely", () => {
  const tries = run(200, (quality) => (quality === "high" ? 30 : 16)).filter(([quality]) => quality === "high");
  expect(tries.map(([, second]) => second)).toEqual([11, 32, 74, 155]);
});

test("a cap of 30 frames a second costs no quality, once the lowest has proved no quicker", () => {
  expect(run(120, () => 1000 / 30)).toEqual([
    ["medium", 1],
    ["low", 2],
    ["high", 3],
  ]);
});

test("under the cap a slow GPU still steps down, and once the cap is gone 60 frames are the aim again", () => {
  const slowAtHigh = run(8, (quality) => (quality === "high" ? 66 : 1000 / 30));
  expect(slowAtHigh.map(([quality]) => quality)).toEqual(["medium", "low", "medium"]);
  const lifted = run(12, (quality, second) => (second < 6 ? 1000 / 30 : quality === "high" ? 26 : 16));
  expect(lifted.map(([quality]) => quality)).toEqual(["medium", "low", "high", "medium"]);
});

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

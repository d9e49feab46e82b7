import { expect, test } from "vitest";
import { QUALITY_LEVELS } from "../../src/render/quality.ts";
import { firstLight, lightChange, nextLight } from "../../src/render/scene/light.ts";
import { frameOf } from "./frames.ts";

const at = (seconds, settings = {}) => frameOf([], { seconds, settings: { ...frameOf([]).settings, ...settings } });

test("the mountains come out of the mist once they are painted, and the background is repainted meanwhile", () => {
  const waiting = nextLight(firstLight(at(0)), at(5), false);
  const halfway = nextLight(waiting, at(5.3), true);
  const whole = nextLight(halfway, at(6), true);
  expect([waiting, halfway, whole].map(({ mountains }) => mountains)).toEqual([0, expect.closeTo(0.5), 1]);
  expect(lightChange(waiting, halfway)).toBeCloseTo(0.5);
});

test("with reduced motion, or in a still picture, the mountains are there at once", () => {
  expect(nextLight(firstLight(at(0)), at(0.01, { reducedMotion: true }), true).mountains).toBe(1);
  expect(nextLight(firstLight(at(4)), at(4), true).mountains).toBe(1);
});

test("a combo's last tier warms a Festival's night in three seconds, and never repaints half the background in a frame", () => {
  const festive = (seconds, tier) => {
    const hud = { status: { outcome: "playing" }, combo: { count: 20, tier }, festival: { active: true } };
    return frameOf([{ hud }], { seconds });
  };
  let light = firstLight(at(0));
  for (let frame = 1; frame <= 600; frame++) light = nextLight(light, festive(frame / 60, 3), true);
  const repaints = [];
  for (let frame = 601; frame <= 780; frame++) {
    const before = light;
    light = nextLight(before, festive(frame / 60, 4), true);
    repaints.push(lightChange(before, light) / QUALITY_LEVELS.high.lightStep);
  }
  expect(light.heat).toBeGreaterThan(0.98);
  expect(Math.max(...repaints)).toBeLessThan(0.5);
});

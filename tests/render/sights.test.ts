// Where the lakeside's sights lie.
import { expect, test } from "vitest";
import { SIGHTS } from "../../src/content/lakeside.ts";
import { spotOf } from "../../src/render/scene/lakeside/sights.ts";

test.each([
  [320, 568],
  [390, 844],
  [768, 1024],
  [900, 900],
  [844, 390],
  [3840, 2160],
  [3440, 1440],
])("on %i × %i, each sight is on screen, large enough to see, and not behind another", (width, height) => {
  const spots = SIGHTS.map(({ name }) => ({ name, ...spotOf(name, width, height) }));
  for (const { name, x, y, radius } of spots) {
    expect(Math.min(x, y, width - x, height - y), name).toBeGreaterThan(radius / 2);
    expect(radius, name).toBeGreaterThan(Math.min(width, height) / 30);
    for (const other of spots.filter((spot) => spot.name !== name)) {
      const apart = Math.hypot(x - other.x, y - other.y);
      expect(apart, `${name} and ${other.name}`).toBeGreaterThan(Math.min(radius, other.radius) / 2);
    }
  }
});

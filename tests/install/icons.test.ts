import { readFileSync } from "node:fs";
import { PNG } from "pngjs";
import { expect, test } from "vitest";
import { APPLE_ICON, MASKABLE_ICON, NIGHT, PLAIN_ICONS } from "../../scripts/install/icons.ts";

const read = ({ path }) => PNG.sync.read(readFileSync(`public/${path}`));

test.each([...PLAIN_ICONS, MASKABLE_ICON, APPLE_ICON])("$path has its declared size", (icon) => {
  const { width, height } = read(icon);
  expect([width, height]).toEqual([icon.side, icon.side]);
});

test("the maskable icon's tile fills the safe circle, on an opaque ground", () => {
  const { data, width } = read(MASKABLE_ICON);
  const ground = Number.parseInt(`${NIGHT.slice(1)}ff`, 16);
  let reach = 0;
  for (let at = 0; at < width * width; at++) {
    if (data.readUInt32BE(at * 4) === ground) continue;
    reach = Math.max(reach, Math.hypot((at % width) / width - 0.5, Math.floor(at / width) / width - 0.5));
  }
  expect(reach).toBeGreaterThan(0.35);
  expect(reach).toBeLessThanOrEqual(0.4);
});

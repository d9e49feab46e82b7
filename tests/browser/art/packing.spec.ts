import { expect, test } from "@playwright/test";
import { RECIPES } from "../../../scripts/art/files.ts";
import { packFaces, unpackFaces } from "../../../src/content/face-packing.ts";
import { rasterise } from "./distance.ts";

test("packing changes no pixel of any face", async ({ page }) => {
  for (const [theme, { draw }] of Object.entries(RECIPES)) {
    const faces = draw();
    const unpacked = unpackFaces(JSON.parse(JSON.stringify(packFaces(faces))));
    const pixels = async (all) => {
      const svgs = all.map(({ svg }) => svg);
      return (await rasterise(page, svgs)).map(String);
    };
    const [before, after] = [await pixels(faces), await pixels(unpacked)];
    const changed = faces.filter((_, index) => before[index] !== after[index]).map(({ id }) => id);
    expect(changed, theme).toEqual([]);
  }
});

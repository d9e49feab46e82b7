// No two faces of a theme look alike at 32 px, with or without red-green colour blindness.
import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import { unpackFaces } from "../../../src/content/packed-faces.ts";
import { distance, LEAST_DISTANCE, perceive, rasterise } from "./distance.ts";
import { VISIONS } from "./vision.ts";

const THEMES = new URL("../../../assets/themes/", import.meta.url);
const THEME_FILES = readdirSync(THEMES).filter((file) => file.endsWith(".json"));

/** An easy game uses this many faces, and they are held further apart than the rest. */
const EASY_FACES = 15;
const LEAST_EASY_DISTANCE = 2 * LEAST_DISTANCE;

const readFaces = (file) => unpackFaces(JSON.parse(readFileSync(new URL(file, THEMES), "utf8")));
const svgsOf = (faces) => faces.map((face) => face.svg);
const mahjongFace = (id) => readFaces("mahjong.json").find((face) => face.id === id);
const closerThan = (least, pairs) => pairs.filter((pair) => pair.distance < least);
const summary = (pair) => `${pair.ids} ${pair.distance.toFixed(3)} (${pair.vision})`;

/** Every pair in every vision, closest first. */
async function measurePairs(page, faces) {
  const rasters = await rasterise(page, svgsOf(faces));
  const pairs = VISIONS.flatMap((vision) => {
    const percepts = rasters.map((raster) => perceive(raster, vision));
    return faces.flatMap((face, i) =>
      faces.slice(0, i).map((other, j) => ({
        ids: `${other.id} / ${face.id}`,
        isEasy: i < EASY_FACES,
        vision,
        distance: distance(percepts[j], percepts[i]),
      })),
    );
  });
  return pairs.sort((a, b) => a.distance - b.distance);
}

async function visionsThatConfuse(page, face, svg) {
  const pairs = await measurePairs(page, [face, { id: "twin", svg }]);
  return closerThan(LEAST_DISTANCE, pairs)
    .map((pair) => pair.vision)
    .sort();
}

for (const file of THEME_FILES) {
  test(`every pair of faces in ${file} is distinct in all three visions`, async ({ page }) => {
    const pairs = await measurePairs(page, readFaces(file));
    const easyPairs = pairs.filter((pair) => pair.isEasy);
    console.log(`${file}: closest ${summary(pairs[0])}; among the first ${EASY_FACES}, ${summary(easyPairs[0])}`);
    expect(closerThan(LEAST_DISTANCE, pairs).map(summary)).toEqual([]);
    expect(closerThan(LEAST_EASY_DISTANCE, easyPairs).map(summary)).toEqual([]);
  });
}

test.describe("the measure catches", () => {
  test("a duplicate slipped into a theme", async ({ page }) => {
    const faces = readFaces("animals.json");
    const pairs = await measurePairs(page, [...faces, { ...faces[7], id: "copy" }]);
    expect(closerThan(LEAST_DISTANCE, pairs).map((pair) => pair.ids)).toEqual(
      VISIONS.map(() => `${faces[7].id} / copy`),
    );
  });

  test("a duplicate moved by a pixel", async ({ page }) => {
    const svgs = svgsOf([...readFaces("animals.json"), ...readFaces("mahjong.json")]);
    const [centred, moved] = [await rasterise(page, svgs), await rasterise(page, svgs, 1)];
    expect(moved[0]).not.toEqual(centred[0]);
    const distances = centred.map((raster, i) => distance(perceive(raster, "normal"), perceive(moved[i], "normal")));
    expect(Math.max(...distances)).toBeLessThan(LEAST_DISTANCE);
  });

  // Red looks darker with protanopia than with deuteranopia, so each has its own green that passes for it.
  for (const [vision, green] of Object.entries({ protanopia: "#245a10", deuteranopia: "#4a8c14" })) {
    test(`a green twin of the red dragon, under ${vision} only`, async ({ page }) => {
      const dragon = mahjongFace("red-dragon");
      expect(await visionsThatConfuse(page, dragon, dragon.svg.replace(/#[0-9a-f]{6}/g, green))).toEqual([vision]);
    });
  }

  test("a twin with one more stroke, as a careless 三 is of 二", async ({ page }) => {
    const two = mahjongFace("characters-2");
    const three = two.svg.replace("</svg>", '<path d="M36 35h56" stroke="#000" stroke-width="8"/></svg>');
    expect(three).not.toBe(two.svg);
    expect(await visionsThatConfuse(page, two, three)).toEqual([...VISIONS].sort());
  });
});

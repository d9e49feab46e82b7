import fc from "fast-check";
import { beforeEach, describe, expect, test, vi } from "vitest";
import { open, stamp } from "../../src/formats/format.ts";
import { PHOTO } from "../../src/formats/photo.ts";
import { photoNumbers } from "../../src/photos/assignment.ts";
import { adjusted, FIRST_CROP, squareOf, turnedCrop } from "../../src/photos/crop.ts";
import { withTwins } from "../../src/photos/gallery.ts";
import {
  erasePhotos,
  mergePhotos,
  removePhoto,
  storedOriginal,
  storedPhotos,
  storePhoto,
} from "../../src/photos/photo-store.ts";
import { backupOf } from "../../src/storage/backups.ts";
import { custom } from "../support/games.ts";
import { check } from "../support/property.ts";
import { openTab, refusalOf, throughFile } from "../support/records.ts";

const photo = (at) => ({ id: `photo-${at}`, at, face: `data:image/jpeg;base64,/9j/${at}A` });
const photos = (from, count) => Array.from({ length: count }, (_, index) => photo(from + index));
const ORIGINAL = { picture: "data:image/jpeg;base64,/9j/AAAA", crop: FIRST_CROP };

describe("a crop", () => {
  test("stays inside its picture, however it is dragged and zoomed", () => {
    const side = fc.integer({ min: 1, max: 1400 });
    const between = (min, max) => fc.double({ min, max, noNaN: true });
    const gestures = fc.array(fc.tuple(between(0.1, 10), between(-3, 3), between(-3, 3)));
    const staysInside = fc.property(side, side, gestures, (width, height, steps) => {
      const crop = steps.reduce((before, step) => adjusted({ width, height }, before, ...step), FIRST_CROP);
      const { left, top, side } = squareOf({ width, height }, crop);
      expect(Math.min(left, top, width - left - side, height - top - side)).toBeGreaterThan(-1e-9);
    });
    check(staysInside, 200);
  });

  test("zooms about its centre, and turns with its picture", () => {
    const crop = adjusted({ width: 800, height: 400 }, { zoom: 1, x: 0, y: 0 }, 2);
    const rounded = (square) => Object.values(square).map(Math.round);
    expect(rounded(squareOf({ width: 800, height: 400 }, crop))).toEqual([100, 100, 200]);
    expect(rounded(squareOf({ width: 400, height: 800 }, turnedCrop({ ...crop, y: 0 })))).toEqual([200, 100, 200]);
  });
});

test.each([
  [4, 4],
  [4, 12],
  [12, 6],
  [40, 40],
])("%i photos on a board of %i faces: each shows once, and the theme has only the rest", (count, kinds) => {
  const game = custom(Array(8).fill("?".repeat(10)).join("/"), { kinds: `${kinds}` });
  const numbers = photoNumbers(count, game.setup.pictures);
  const pictures = [...new Set(game.view().tiles.map(({ face }) => face.picture))];
  const shown = pictures.map((picture) => numbers[picture]).filter((number) => number !== null);
  expect([shown.length, new Set(shown).size]).toEqual(Array(2).fill(Math.min(count, kinds)));
});

test("a photo that looks like an earlier one is its twin", () => {
  const grey = (level, marked = 0) => ({ thumbnail: new Uint8ClampedArray(1024).fill(level).fill(0, 0, 4 * marked) });
  const twins = withTwins([grey(200), grey(100), grey(110), grey(200, 2), grey(200, 30)]).map(({ twin }) => twin);
  expect(twins).toEqual([null, null, 1, 0, null]);
});

describe("stored photos", () => {
  beforeEach(() => void vi.stubGlobal("indexedDB", new IDBFactory()));

  test("come back in the order in which they were added, and leave nothing behind when they go", async () => {
    for (const at of [10, 9, 11]) await storePhoto(photo(at), ORIGINAL);
    await removePhoto("photo-10");
    expect(await storedPhotos()).toEqual([photo(9), photo(11)]);
    expect([await storedOriginal("photo-9"), await storedOriginal("photo-10")]).toEqual([ORIGINAL, undefined]);
    await erasePhotos();
    expect([await storedPhotos(), await storedOriginal("photo-9")]).toEqual([[], undefined]);
  });

  test("go through a backup, whose import adds the missing ones and counts those that find no room", async () => {
    const backup = await throughFile({ ...(await backupOf(openTab().store)), photos: photos(36, 8) });
    await mergePhotos(photos(0, 38));
    expect(await mergePhotos(backup.photos)).toBe(4);
    expect(await storedPhotos()).toEqual(photos(0, 40));
  });

  test.each(["https://example.org/face.jpg", 'data:image/jpeg;base64,/9j/"/><b>', "data:image/svg+xml,<svg/>"])(
    "can only be a JPEG, and not %s",
    async (face) => {
      const refusal = await refusalOf(() => open(PHOTO, stamp(PHOTO, { ...photo(1), face })));
      expect(refusal).toMatchObject({ code: "invalid" });
    },
  );
});

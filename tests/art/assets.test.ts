// The committed art is what the script builds, and every theme is complete and self-contained.

import { readdirSync, readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { describe, expect, test } from "vitest";
import { artFiles } from "../../scripts/art/files.ts";
import { displayFonts } from "../../scripts/art/font.ts";
import { LANGUAGES, translatorFor } from "../../scripts/locales.ts";
import { unpackFaces } from "../../src/content/packed-faces.ts";

const ASSETS = new URL("../../assets/", import.meta.url);
const THEMES = ["animals", "food", "mahjong", "nature", "objects"];

// A checkout on Windows may have changed the line endings.
const read = (path) => readFileSync(new URL(path, ASSETS), "utf8").replaceAll("\r\n", "\n");
const gzippedBytes = (path) => gzipSync(read(path)).length;

function expectSelfContained(svg) {
  expect(svg).toMatch(/^<svg [^>]*xmlns="http:\/\/www.w3.org\/2000\/svg"/);
  expect(svg).not.toMatch(/<text|<image|<script|font-|NaN|undefined|href="[^#]|url\([^#]/);
  for (const [, id] of svg.matchAll(/(?:url\(|href=")#([\w-]+)/g)) expect(svg).toContain(` id="${id}"`);
}

test("the committed files equal what `npx tsx scripts/art/build.ts` writes", () => {
  const files = [...artFiles()];
  expect(files.map(([path]) => path)).toEqual(expect.arrayContaining(THEMES.map((theme) => `themes/${theme}.json`)));
  const stale = files.filter(([path, text]) => read(path) !== text);
  expect(stale.map(([path]) => path)).toEqual([]);
});

test("the committed fonts are the subsets that the script cuts", async () => {
  for (const [path, font] of await displayFonts())
    expect(readFileSync(new URL(path, ASSETS)).equals(font), path).toBe(true);
});

test("assets/themes holds the five themes, their previews and nothing else", () => {
  const list = (folder) =>
    readdirSync(new URL(folder, ASSETS))
      .filter((name) => !name.startsWith("."))
      .sort();
  expect(list("themes/")).toEqual([...THEMES.map((theme) => `${theme}.json`), "previews"].sort());
  expect(list("themes/previews/")).toEqual(THEMES.map((theme) => `${theme}.svg`));
});

test("what the first screen loads is small", () => {
  expect(gzippedBytes("themes/animals.json")).toBeLessThan(28_500);
  expect(gzippedBytes("logo.svg")).toBeLessThan(5_000);
  expect(gzippedBytes("icon.svg")).toBeLessThan(1_500);
});

test.each(["logo.svg", "icon.svg"])("%s needs no font or other file", (path) => expectSelfContained(read(path)));

test.each(["map", "ranks", "rivals", "seals"])("the pictures in %s need no font or other file", (folder) => {
  const names = readdirSync(new URL(`${folder}/`, ASSETS)).filter((name) => name.endsWith(".svg"));
  expect(names).not.toEqual([]);
  for (const name of names) expectSelfContained(read(`${folder}/${name}`));
});

describe.each(THEMES)("%s", (theme) => {
  const faces = unpackFaces(JSON.parse(read(`themes/${theme}.json`)));

  test("has 40 faces with different ids", () => {
    expect(faces).toHaveLength(40);
    expect(new Set(faces.map((face) => face.id)).size).toBe(40);
    for (const { id } of faces) expect(id).toMatch(/^[a-z0-9-]+$/);
  });

  test.each(LANGUAGES)("has 40 different names in %s", (language) => {
    const t = translatorFor(language);
    const names = faces.map(({ id }) => t(`faces.${theme}.${id}`));
    expect(new Set(names).size).toBe(40);
    const spelling = { en: /^[A-Z][A-Za-z .-]+$/, zh: /^\p{Script=Han}+$/u }[language.split("-")[0]] ?? /\p{L}/u;
    for (const name of names) expect(name).toMatch(spelling);
  });

  test("has square faces that need no font or other file", () => {
    for (const { svg } of faces) {
      expect(svg).toMatch(/^<svg [^>]*viewBox="0 0 (\d+) \1"/);
      expectSelfContained(svg);
    }
  });

  test("has a small 3:1 preview", () => {
    const path = `themes/previews/${theme}.svg`;
    expect(read(path)).toContain('viewBox="0 0 300 100"');
    expectSelfContained(read(path));
    expect(gzippedBytes(path)).toBeLessThan(4_000);
  });
});

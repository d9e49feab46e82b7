// Every file of art, by its path under assets/.
import { COMPUTER_PORTRAITS, NAME_PORTRAITS } from "../../src/content/portraits.ts";
import { CHAPTER_NAMES } from "../../src/content/sceneries.ts";
import { SEAL_NAMES } from "../../src/content/seals.ts";
import type { FaceArt } from "../../src/model/faces.ts";
import { MOODS } from "../../src/model/moods.ts";
import type { ThemeName } from "../../src/model/preferences.ts";
import { RANKS } from "../../src/model/ranks.ts";
import { RATING_RANKS } from "../../src/model/rating.ts";
import { icon } from "./icon.ts";
import { logo } from "./logo.ts";
import { mahjongFaces } from "./mahjong/faces.ts";
import { landscape } from "./map/landscape.ts";
import { MODE_PICTURES } from "./modes/pictures.ts";
import { ANIMALS } from "./noto/animals.ts";
import { notoFaces } from "./noto/faces.ts";
import { FOOD } from "./noto/food.ts";
import { NATURE } from "./noto/nature.ts";
import { OBJECTS } from "./noto/objects.ts";
import { packFaces } from "./pack-faces.ts";
import { preview } from "./preview.ts";
import { rankEmblem } from "./ranks.ts";
import { CHARACTERS } from "./rivals/characters.ts";
import { rivalPortrait } from "./rivals/portrait.ts";
import { sealPrint } from "./seals/carve.ts";
import { SEAL_DESIGNS } from "./seals/designs.ts";

type Recipe = Readonly<{ draw: () => FaceArt[]; previewIds: readonly [string, string, string] }>;

const RECIPES: Readonly<Record<ThemeName, Recipe>> = {
  animals: { draw: () => notoFaces(ANIMALS), previewIds: ["fox", "panda", "frog"] },
  food: { draw: () => notoFaces(FOOD), previewIds: ["watermelon", "dumpling", "cherries"] },
  nature: { draw: () => notoFaces(NATURE), previewIds: ["maple-leaf", "four-leaf-clover", "rainbow"] },
  objects: { draw: () => notoFaces(OBJECTS), previewIds: ["red-paper-lantern", "kite", "teapot"] },
  mahjong: { draw: mahjongFaces, previewIds: ["red-dragon", "bamboo-1", "dots-5"] },
};

/** The Noto Emoji picture of each of `RATING_RANKS`, in their order. */
const RATING_ICONS = [
  "sparkles",
  "candle",
  "diya-lamp",
  "lotus",
  "red-paper-lantern",
  "fireworks",
  "dragon",
  "full-moon",
];

export function artFiles(): Map<string, string> {
  const files = new Map([
    ["logo.svg", `${logo()}\n`],
    ["icon.svg", `${icon()}\n`],
  ]);
  for (const [theme, { draw, previewIds }] of Object.entries(RECIPES)) {
    const faces = draw();
    files.set(`themes/${theme}.json`, `${JSON.stringify(packFaces(faces))}\n`);
    files.set(`themes/previews/${theme}.svg`, `${preview(faces, previewIds)}\n`);
  }
  for (const { id, svg } of notoFaces([...COMPUTER_PORTRAITS, ...NAME_PORTRAITS]))
    files.set(`portraits/${id}.svg`, `${svg}\n`);
  for (const [index, { svg }] of notoFaces(RATING_ICONS).entries())
    files.set(`ratings/${RATING_RANKS[index].name}.svg`, `${svg}\n`);
  for (const rank of RANKS) files.set(`ranks/${rank}.svg`, `${rankEmblem(rank)}\n`);
  for (const [mode, draw] of Object.entries(MODE_PICTURES)) files.set(`modes/${mode}.svg`, `${draw()}\n`);
  for (const [index, character] of CHARACTERS.entries()) {
    for (const mood of MOODS) files.set(`rivals/${index + 1}-${mood}.svg`, `${rivalPortrait(character, mood)}\n`);
  }
  for (const name of SEAL_NAMES) files.set(`seals/${name}.svg`, `${sealPrint(name, SEAL_DESIGNS[name])}\n`);
  for (const chapter of CHAPTER_NAMES) files.set(`map/${chapter}.svg`, `${landscape(chapter)}\n`);
  return files;
}

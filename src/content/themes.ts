// The themes: where their pictures are, and the colours of their scenes.
import type { ThemeName } from "../model/preferences.ts";
import { LAKE, type Scenery } from "./sceneries.ts";

export type Theme = Readonly<{
  facesUrl: string;
  /** Whether the pictures get a dark outline. Pale ones need it on an ivory tile. */
  outlined: boolean;
  /** A picture's side, as a part of the cell's. */
  faceSize: number;
  scenery: Scenery;
  /** The colour of a tile's back, as 0xRRGGBB. */
  tileBack: number;
}>;

function theme(
  name: ThemeName,
  { skies, ink, ...look }: Pick<Scenery, "skies" | "ink"> & Pick<Theme, "tileBack"> & Partial<Theme>,
): Theme {
  return {
    facesUrl: new URL(`../../assets/themes/${name}.json`, import.meta.url).href,
    outlined: true,
    faceSize: 0.72,
    scenery: { ...LAKE, skies, ink },
    ...look,
  };
}

export const THEMES: Readonly<Record<ThemeName, Theme>> = {
  animals: theme("animals", {
    skies: [
      [0x141a45, 0x4b3f86, 0xf0a07e],
      [0x2a1445, 0x853a78, 0xffa0a4],
      [0x17123f, 0x3a4499, 0xb9a6e8],
      [0x0b2144, 0x1f6482, 0x9fdcc8],
      [0x0e1f4a, 0x2b5596, 0xf2d68c],
    ],
    ink: 0x090d20,
    tileBack: 0x1f9470,
  }),
  food: theme("food", {
    skies: [
      [0x35163d, 0x9c4257, 0xffc27a],
      [0x2b1a4d, 0x84529a, 0xffb7b0],
      [0x3b1a2b, 0xa2563c, 0xffdc94],
    ],
    ink: 0x1c0b16,
    tileBack: 0x3a9a5c,
  }),
  nature: theme("nature", {
    skies: [
      [0x0a2a36, 0x23706a, 0xd6e6a2],
      [0x0d2747, 0x2f7396, 0xbfeadb],
      [0x15303a, 0x527a58, 0xf5d68e],
    ],
    ink: 0x051416,
    tileBack: 0x2a9d64,
  }),
  objects: theme("objects", {
    skies: [
      [0x080f33, 0x21418f, 0x7cc4ee],
      [0x150b38, 0x50309a, 0xe592d0],
      [0x061b38, 0x16608a, 0x7fe3dc],
    ],
    ink: 0x05081a,
    tileBack: 0x1b8f9a,
  }),
  mahjong: theme("mahjong", {
    skies: [
      [0x182129, 0x4f6468, 0xe6dab8],
      [0x251820, 0x70444a, 0xeeb98a],
      [0x101f2c, 0x345a6e, 0xc5d8d0],
    ],
    ink: 0x0a0d10,
    tileBack: 0x17804f,
    outlined: false,
    faceSize: 0.8,
  }),
};

export const THEME_NAMES = Object.keys(THEMES) as readonly ThemeName[];

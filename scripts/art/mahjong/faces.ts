// The forty mahjong faces, with their names and in their order.
import type { FaceArt } from "../../../src/model/faces.ts";
import { type FaceLabel, labelledFace } from "../label.ts";
import { svgDocument } from "../svg.ts";
import { BAMBOOS } from "./bamboos.ts";
import { CHARACTERS, EAST, GREEN_DRAGON, NORTH, RED_DRAGON, SOUTH, WEST, WHITE_DRAGON } from "./characters.ts";
import { DOTS } from "./dots.ts";
import { AUTUMN, BAMBOO, CHRYSANTHEMUM, ORCHID, PLUM, SUMMER } from "./flowers.ts";

type Drawing = readonly [label: FaceLabel, body: string];

type Suit = (rank: number) => Drawing;

const SIDE = 128;
const DECIMALS = 1;
const ENGLISH_RANKS = ["One", "Two", "Three", "Four", "Five", "Six", "Seven", "Eight", "Nine"];
const CHINESE_RANKS = "一二三四五六七八九";

function suit(bodies: readonly string[], english: string, simplified: string, traditional: string): Suit {
  return (rank: number): Drawing => {
    const [word, numeral] = [ENGLISH_RANKS[rank - 1], CHINESE_RANKS[rank - 1]];
    return [
      [`${english}-${rank}`, `${word} of ${english}`, numeral + simplified, numeral + traditional],
      bodies[rank - 1],
    ];
  };
}

const dots = suit(DOTS, "dots", "筒", "筒");
const bamboo = suit(BAMBOOS, "bamboo", "条", "條");
const characters = suit(CHARACTERS, "characters", "万", "萬");

// Small games use the first faces, so those that must be counted or read come last.
const DRAWINGS: readonly Drawing[] = [
  [["red-dragon", "Red dragon", "红中", "紅中"], RED_DRAGON],
  bamboo(1),
  dots(1),
  [["green-dragon", "Green dragon", "发财", "發財"], GREEN_DRAGON],
  [["white-dragon", "White dragon", "白板", "白板"], WHITE_DRAGON],
  [["plum", "Plum blossom", "梅花", "梅花"], PLUM],
  characters(1),
  dots(3),
  [["east-wind", "East wind", "东风", "東風"], EAST],
  bamboo(2),
  [["chrysanthemum", "Chrysanthemum", "菊花", "菊花"], CHRYSANTHEMUM],
  dots(5),
  bamboo(8),
  [["orchid", "Orchid", "兰花", "蘭花"], ORCHID],
  [["summer", "Summer", "夏", "夏"], SUMMER],
  [["north-wind", "North wind", "北风", "北風"], NORTH],
  [["autumn", "Autumn", "秋", "秋"], AUTUMN],
  ...[2, 8, 9].map(dots),
  ...[3, 5].map(bamboo),
  ...[5, 8].map(characters),
  [["bamboo-plant", "Bamboo plant", "竹", "竹"], BAMBOO],
  [["south-wind", "South wind", "南风", "南風"], SOUTH],
  [["west-wind", "West wind", "西风", "西風"], WEST],
  ...[4, 6, 7].map(dots),
  ...[4, 6, 7].map(bamboo),
  ...[3, 4].map(characters),
  bamboo(9),
  ...[7, 6, 9, 2].map(characters),
];

export function mahjongFaces(): FaceArt[] {
  return DRAWINGS.map(([label, body]) => labelledFace(label, svgDocument(SIDE, SIDE, DECIMALS, body)));
}

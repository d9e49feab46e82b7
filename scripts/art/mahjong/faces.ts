// The forty mahjong faces, in their order.
import type { FaceArt } from "../../../src/model/faces.ts";
import { svgDocument } from "../svg.ts";
import { BAMBOOS } from "./bamboos.ts";
import { CHARACTERS, EAST, GREEN_DRAGON, NORTH, RED_DRAGON, SOUTH, WEST, WHITE_DRAGON } from "./characters.ts";
import { DOTS } from "./dots.ts";
import { AUTUMN, BAMBOO, CHRYSANTHEMUM, ORCHID, PLUM, SUMMER } from "./flowers.ts";

type Drawing = readonly [id: string, body: string];

type Suit = (rank: number) => Drawing;

const SIDE = 128;
const DECIMALS = 1;

function suit(name: string, bodies: readonly string[]): Suit {
  return (rank: number): Drawing => [`${name}-${rank}`, bodies[rank - 1]];
}

const dots = suit("dots", DOTS);
const bamboo = suit("bamboo", BAMBOOS);
const characters = suit("characters", CHARACTERS);

// Small games use the first faces, so those that must be counted or read come last.
const DRAWINGS: readonly Drawing[] = [
  ["red-dragon", RED_DRAGON],
  bamboo(1),
  dots(1),
  ["green-dragon", GREEN_DRAGON],
  ["white-dragon", WHITE_DRAGON],
  ["plum", PLUM],
  characters(1),
  dots(3),
  ["east-wind", EAST],
  bamboo(2),
  ["chrysanthemum", CHRYSANTHEMUM],
  dots(5),
  bamboo(8),
  ["orchid", ORCHID],
  ["summer", SUMMER],
  ["north-wind", NORTH],
  ["autumn", AUTUMN],
  ...[2, 8, 9].map(dots),
  ...[3, 5].map(bamboo),
  ...[5, 8].map(characters),
  ["bamboo-plant", BAMBOO],
  ["south-wind", SOUTH],
  ["west-wind", WEST],
  ...[4, 6, 7].map(dots),
  ...[4, 6, 7].map(bamboo),
  ...[3, 4].map(characters),
  bamboo(9),
  ...[7, 6, 9, 2].map(characters),
];

export function mahjongFaces(): FaceArt[] {
  return DRAWINGS.map(([id, body]) => ({ id, svg: svgDocument(SIDE, SIDE, DECIMALS, body) }));
}

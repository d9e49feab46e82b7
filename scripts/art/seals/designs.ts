// How each seal is carved. Most carry a Chinese saying for their feat, and the others a picture.
import type { SealName } from "../../../src/content/seals.ts";
import { transformed } from "../svg.ts";
import type { Design, Motif } from "./carve.ts";
import * as figure from "./figures.ts";
import { BRUSHED, centred, EVEN, inscription, PRINTED, reversed, together, WIRE } from "./inscriptions.ts";
import { ARCH, BELL, block, blossom, ellipse, FAN, GOURD, LEAF, pebble, polygon } from "./stones.ts";

type Borders = Design["borders"];

const NONE: Borders = [];
const FINE: Borders = [[0.98, 4]];
const BROAD: Borders = [[0.94, 13]];
const DOUBLE: Borders = [
  [0.97, 6.5],
  [0.87, 2.4],
];
/** For intaglio: a line cut just inside the edge. */
const INNER: Borders = [[0.9, 3]];

function relief(stone: Design["stone"], borders: Borders, motif: Motif, paste?: Design["paste"]): Design {
  return { stone, cut: "relief", borders, motif, paste };
}

function intaglio(stone: Design["stone"], borders: Borders, motif: Motif, paste?: Design["paste"]): Design {
  return { stone, cut: "intaglio", borders, motif, paste };
}

/** The characters stand upright on the ribs of a fan. */
function fanned(text: string): Motif {
  return (line, ground) =>
    [...text]
      .map((character, place) => {
        const carved = inscription(character, BRUSHED, [74, 60, 52, 72])(line, ground);
        return transformed(`rotate(${14 - 28 * place} 100 228)`, carved);
      })
      .join("");
}

/** A coin is read from top to bottom, and then from right to left. */
const COIN = together(
  figure.rule("M82 82H118V118H82Z", 5),
  inscription("吉", WIRE, [78, 26, 44, 46]),
  inscription("星", WIRE, [78, 128, 44, 46]),
  inscription("高", WIRE, [128, 77, 46, 46]),
  inscription("照", WIRE, [26, 76, 46, 48]),
);

export const SEAL_DESIGNS: Readonly<Record<SealName, Design>> = {
  firstWin: intaglio(block(172, 172), NONE, inscription("旗開 得勝", EVEN, centred(144))),
  longChain: relief(
    ellipse(188),
    FINE,
    together(figure.beads(25, 78, 6.4), inscription("連 珠", PRINTED, centred(110, 76))),
  ),
  swift: intaglio(pebble(1, [1.04, 1]), NONE, figure.swallow, "vermilion"),
  stars: relief(blossom(5, 20), [[1, 6]], figure.threeStars),
  rush: intaglio(block(88, 188, 12), NONE, inscription("争先", BRUSHED, centred(66, 164)), "crimson"),
  gold: intaglio(block(186, 186), NONE, together(figure.keyFret, inscription("金榜 題名", WIRE, centred(104)))),
  unaided: relief(block(170, 170, 30), BROAD, inscription("爐火 純青", WIRE, centred(126)), "crimson"),
  marathon: relief(ellipse(122, 188), DOUBLE, inscription("千里", BRUSHED, centred(62, 124))),
  highRank: intaglio(polygon(4, 99), [[0.88, 3]], inscription("魁", PRINTED, centred(74))),
  unbroken: {
    stone: block(176, 176),
    cut: "half",
    borders: FINE,
    motif: together(
      reversed(inscription("一氣", EVEN, [111, 26, 65, 148])),
      inscription("呵成", WIRE, [25, 26, 66, 148]),
    ),
  },

  streak: intaglio(ellipse(188), NONE, together(figure.sunRays, inscription("恆", EVEN, centred(60))), "vermilion"),
  pastDay: relief(
    block(168, 168),
    FINE,
    together(figure.rule("M100 18V182M18 100H182", 2.6), (line, ground) =>
      [..."溫故知新"]
        .map((character, place) =>
          inscription(character, WIRE, [place < 2 ? 109 : 28, place % 2 ? 109 : 28, 63, 63])(line, ground),
        )
        .join(""),
    ),
  ),
  riddles: intaglio(
    GOURD,
    NONE,
    together(inscription("燈", WIRE, centred(54, 52, -43)), inscription("謎", EVEN, centred(78, 70, 39))),
    "crimson",
  ),
  zen: relief(pebble(4, [1.04, 1]), [[1, 5]], figure.lotus),
  ownBoard: intaglio(FAN, NONE, fanned("匠心")),
  shisen: relief(polygon(6, 95), DOUBLE, inscription("蜀", EVEN, centred(88, 98)), "crimson"),
  push: intaglio(block(188, 104, 9), INNER, inscription("推 敲", PRINTED, centred(144, 68)), "vermilion"),
  company: relief(BELL, [[0.98, 5.5]], inscription("知音", PRINTED, centred(66, 134, 13))),
  hidden: intaglio(ARCH, NONE, figure.roofAndPath),
  everyMode: relief(
    polygon(8, 98, 0.5),
    [[0.99, 5]],
    together(figure.trigrams, inscription("游", BRUSHED, centred(68))),
    "crimson",
  ),

  festival: intaglio(block(150, 188, 4), NONE, figure.lantern),
  closeCall: relief(block(74, 190, 14), FINE, inscription("千鈞一髮", [WIRE[0], 2], centred(50, 168)), "crimson"),
  onePair: intaglio(pebble(2.6, [0.8, 1.04]), NONE, inscription("可惜", BRUSHED, centred(72, 134)), "vermilion"),
  overtime: intaglio(block(170, 170, 7), INNER, inscription("鍥而 不捨", PRINTED, centred(120)), "crimson"),
  stroll: relief(polygon(6, 96), [[0.99, 5]], figure.tortoise, "vermilion"),
  giant: intaglio(block(190, 136, 10), NONE, figure.mountains),
  draw: intaglio(blossom(8, 8), NONE, figure.twoFish, "crimson"),
  crowd: relief(block(128, 188, 3.4), FINE, figure.crane),
  ghost: intaglio(LEAF, NONE, (line, ground) =>
    transformed("translate(19 30) scale(.81)", figure.moonInWater(line, ground)),
  ),
  triple: relief(ellipse(180), [[0.97, 10]], COIN, "vermilion"),
};

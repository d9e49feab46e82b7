// The pictures of the large choices on the Start page, by the name of their mode.
import { placedAt, rosette } from "../shapes.ts";
import { disc, element, faded, filled, type Point, stroked } from "../svg.ts";
import {
  CREAM,
  downwards,
  glow,
  LIGHT,
  lantern,
  picture,
  range,
  ribbon,
  scaledAt,
  sparkle,
  stars,
  tile,
} from "./props.ts";

function pagoda(foot: Point): string {
  const storey = [
    element("rect", { x: -15, y: -20, width: 30, height: 22, fill: "#a5262a" }),
    element("rect", { x: -5, y: -14, width: 10, height: 13, rx: 3, fill: LIGHT }),
    filled("M-33-24Q-16-19-9-32H9Q16-19 33-24Q28-15 16-17H-16Q-28-15-33-24Z", "#1b1440"),
  ];
  const storeys = [0, 1, 2].map((i) => scaledAt([0, -i * (27 - i)], 0, 1 - i * 0.17, ...storey));
  return placedAt(foot, 0, stroked("M0-68V-84", "#1b1440", 2.5), ...storeys);
}

function blossoms(): string {
  const branch = stroked("M-5 50Q40 58 70 78T132 88M48 64Q74 46 104 50M20 56Q30 84 24 108", "#2a1230", 4.5);
  const centres: Point[] = [
    [16, 52],
    [47, 66],
    [78, 48],
    [104, 52],
    [76, 82],
    [106, 91],
    [132, 87],
    [25, 106],
    [29, 82],
  ];
  const petal = disc([0, -6], 5, "#ffc0d2");
  const flower = (centre: Point, i: number): string =>
    scaledAt(centre, i * 25, 1.15 - (i % 3) * 0.2, rosette([0, 0], 5, petal), disc([0, 0], 3, "#e8457a"));
  return branch + centres.map(flower).join("");
}

/** A lit road winds up to a pagoda before the moon. */
function challenge(): string {
  const road =
    "M70 300C120 262 250 262 232 238S140 216 186 192S290 176 278 140H284C304 184 232 184 206 198S286 214 268 246S200 280 186 300Z";
  return picture(
    ["#2a1a5e", "#b04f86", "#ffb98a"],
    stars(24, 110),
    glow([282, 96], 120),
    disc([282, 96], 54, "#ffefc0"),
    range("far", "#74428f", "#f09c96", [
      [0, 170],
      [44, 124],
      [104, 176],
      [160, 118],
      [226, 180],
      [372, 128],
      [400, 146],
    ]),
    range("hill", "#2f2160", "#4a2a6a", [
      [0, 236],
      [110, 204],
      [176, 180],
      [282, 136],
      [400, 214],
    ]),
    downwards("road", "#ffe9b0", "#f2a35c"),
    filled(road, "url(#road)"),
    pagoda([281, 138]),
    range("near", "#1a1240", "#120e2e", [
      [0, 214],
      [30, 206],
      [110, 300],
      [262, 300],
      [368, 222],
      [400, 232],
    ]),
    blossoms(),
    lantern([250, 160], 8),
    lantern([166, 186], 12),
    lantern([296, 212], 17),
    lantern([108, 226], 23),
  );
}

/** A corner of a board, on which two pandas are being linked. */
function classic(): string {
  const at = (col: number, row: number): Point => [74 + col * 84, 128 + row * 88];
  const others = [
    ["frog", 1, 0],
    ["fox", 2, 0],
    ["pig-face", 0, 1],
    ["penguin", 1, 1],
    ["cat-face", 2, 1],
    ["turtle", 3, 1],
  ] as const;
  return picture(
    ["#0b2144", "#1f6f88", "#9fdcc8"],
    stars(30, 120),
    range("far", "#1c5878", "#6fb8b4", [
      [0, 130],
      [30, 104],
      [110, 170],
      [200, 96],
      [290, 160],
      [380, 92],
      [400, 104],
    ]),
    range("near", "#0d3048", "#0b2238", [
      [0, 190],
      [90, 250],
      [300, 250],
      [400, 176],
    ]),
    glow(at(0, 0), 86),
    glow(at(3, 0), 86),
    ribbon("M74 110V62H326V110", 7),
    ...others.map(([icon, col, row]) => tile(icon, at(col, row), 76)),
    tile("panda", at(0, 0), 80, -5, true),
    tile("panda", at(3, 0), 80, 5, true),
    sparkle([74, 62], 20),
    sparkle([326, 62], 20),
    sparkle([214, 44], 9),
    sparkle([24, 84], 7),
    sparkle([378, 150], 8),
  );
}

function firework(centre: Point, scale: number, colour: string): string {
  const ray = stroked("M0-12V-26", colour, 2.2) + disc([0, -33], 2, CREAM);
  return scaledAt(centre, 0, scale, rosette([0, 0], 14, ray));
}

/** Tiles burst out from behind a stopwatch. */
function rush(): string {
  const watch = [
    element("rect", { x: -9, y: -98, width: 18, height: 24, fill: "#d98a26" }),
    element("rect", { x: -20, y: -106, width: 40, height: 15, rx: 6, fill: LIGHT }),
    placedAt([0, 0], 42, element("rect", { x: -9, y: -94, width: 18, height: 20, rx: 4, fill: LIGHT })),
    faded(0.35, disc([0, 8], 80, "#3d0b14")),
    disc([0, 0], 80, "url(#brass)"),
    disc([0, 0], 68, "#9c4a14"),
    disc([0, 0], 65, "url(#ivory)"),
    filled("M0 0V-58A58 58 0 0 0-50-29Z", "#e5382b"),
    rosette([0, 0], 12, stroked("M0-57V-49", "#3b2410", 3.5)),
    stroked("M10 6L-44-25", "#1b1440", 6),
    disc([0, 0], 8, "#1b1440"),
    disc([0, 0], 3, LIGHT),
  ];
  return picture(
    ["#5a1030", "#c62f2a", "#ff8f3c"],
    downwards("brass", "#fff0b8", "#e8922a"),
    faded(0.16, rosette([200, 160], 16, filled("M0 0L-26-280H26Z", LIGHT))),
    glow([200, 160], 190),
    firework([52, 72], 1, LIGHT),
    firework([356, 226], 0.9, CREAM),
    range("near", "#5c1226", "#2c0a20", [
      [0, 262],
      [50, 240],
      [150, 290],
      [260, 284],
      [350, 256],
      [400, 272],
    ]),
    faded(0.8, stroked("M100 176L128 168M104 200L130 186M292 118L274 128M298 142L280 146", CREAM, 3.5)),
    tile("rabbit-face", [62, 196], 70, -18),
    tile("rabbit-face", [336, 108], 70, 16),
    placedAt([200, 160], 8, ...watch),
    sparkle([118, 96], 13),
    sparkle([296, 210], 11),
  );
}

/** A tiger and a dragon, on the two sides of a bolt. */
function versus(): string {
  const bolt = "M236-5L188 120L218 140L178 190L202 200L166 305";
  const rays = (centre: Point): string => faded(0.09, rosette(centre, 12, filled("M0 0L-18-130H18Z", CREAM)));
  return picture(
    ["#4a1038", "#c23a34", "#ffa55a"],
    downwards("blue", "#141a55", "#3150b4", "#7cc4ee"),
    filled(`${bolt}H400V0Z`, "url(#blue)"),
    rays([96, 146]),
    rays([306, 152]),
    range("near", "#241440", "#120e2e", [
      [0, 236],
      [40, 222],
      [130, 284],
      [250, 284],
      [350, 230],
      [400, 252],
    ]),
    glow([200, 150], 130),
    ribbon(bolt, 7),
    tile("tiger-face", [96, 144], 128, -11),
    tile("dragon-face", [306, 152], 128, 11),
    sparkle([203, 134], 34),
    sparkle([168, 62], 10),
    sparkle([232, 236], 11),
  );
}

export const MODE_PICTURES: Readonly<Record<string, () => string>> = { challenge, classic, rush, versus };

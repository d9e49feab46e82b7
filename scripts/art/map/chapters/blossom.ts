// Peach Blossom Spring: green hills at dawn, and a stream that runs under a stone bridge to the ferry.
import { archBridge, boat, gate, house, pavilion } from "../buildings.ts";
import { boulder, broadleaf, pine, tuft } from "../plants.ts";
import type { Painter } from "../scene.ts";
import { birds, cloud, falling, orb } from "../sky.ts";
import {
  inDepth,
  knolls,
  LEFT,
  land,
  mistBand,
  peak,
  RIGHT,
  range,
  ripples,
  road,
  rolling,
  scatter,
  water,
  waterfall,
} from "../terrain.ts";

const TILES = { colour: "#2c3058", ridge: "#e8c890" };
const PAVING = { face: "#f0dcb0", edge: "#a8845c", joints: 34 };
const CRAG = { top: "#2c6478", foot: "#86b49c", light: "#9fd8c0", ink: "#16304a", shape: "dome" } as const;
const STREAM =
  "M975 400C950 470 1000 520 960 590S930 720 950 780C960 850 820 900 700 1010H1720C1700 900 1560 850 1400 836S1060 830 1040 760 1020 650 1030 590 1010 470 1020 400Z";

export const blossom: Painter = ({ brush, main, side, clearOf }) => {
  const peaches = [0, 1, 2].map(() => broadleaf(brush, ["#d8588c", "#f794b4", "#ffdce6"]));
  const trees = [
    ...peaches,
    ...peaches,
    broadleaf(brush, ["#e89ab8", "#ffd8e4", "#fff"]),
    pine(brush, ["#12403c", "#1f6f5a", "#54a880"]),
  ];
  const cottage = house(brush, "#f4e8d4", TILES);
  const clearings = clearOf([900, 300, 1090, 800], [720, 780, 1740, 1100], [1470, 330, 1720, 680], [0, 600, 170, 800]);
  return [
    orb(brush, [1290, 210], 62, "#fff0d0"),
    cloud(brush, [1420, 250], 0.9, "#ffd8dc", 0.75),
    cloud(brush, [640, 150], -0.7, "#e8b8d8", 0.55),
    range(brush, 480, 11, [170, 310], 340, {
      top: "#9a7cb8",
      foot: "#f0bcc4",
      light: "#ffd8d8",
      ink: "#6a5498",
      shape: "dome",
    }),
    range(brush, 520, 9, [140, 260], 300, {
      top: "#5a6ca4",
      foot: "#d8b8c4",
      light: "#c0b8e0",
      ink: "#343c78",
      shape: "dome",
    }),
    mistBand(brush, 450, "#ffe8e0", 0.6),
    peak(brush, [1090, 500], 300, 290, CRAG),
    peak(brush, [960, 500], 330, 350, CRAG),
    peak(brush, [120, 600], 380, 330, CRAG),
    peak(brush, [270, 600], 260, 210, CRAG),
    birds(brush, [1080, 110, 1240, 200], 6, "#3a3060"),
    land(
      brush,
      [
        [LEFT, 600],
        [200, 560],
        [400, 460],
        [580, 385],
        [740, 405],
        [880, 380],
        [1120, 385],
        [1280, 410],
        [1500, 345],
        [1680, 390],
        [RIGHT, 500],
      ],
      "#84bc8c",
      "#2c7468",
      "#e8f4c0",
    ),
    knolls(brush, [420, 470, 1700, 560], 12, "#b4dca0"),
    mistBand(brush, 590, "#ffe0e0", 0.4),
    land(brush, rolling(brush, 600, 26), "#5ca47c", "#1f6058", "#d0ecb0"),
    knolls(brush, [LEFT, 660, RIGHT, 920], 22, "#8cc890"),
    water(brush, STREAM, "#c8e4ec", "#4a7cb4", "#1c544c"),
    waterfall(brush, [997, 250], 410, 34),
    ripples(brush, [980, 870, 1600, 990], 34, "#ffe8ec"),
    ripples(brush, [985, 440, 995, 840], 12, "#fff"),
    road(side, 16, PAVING),
    road(main, 34, PAVING),
    brush.stamp(archBridge("#d8d0cc", "#7c7488"), [992, 716], 0.9),
    inDepth([
      ...scatter(
        brush,
        [tuft(brush, 20, "#a8dc9c"), tuft(brush, 16, "#1a5048")],
        [LEFT, 620, RIGHT, 980],
        110,
        clearings,
      ),
      ...scatter(brush, [boulder("#40606c", "#8cacac")], [LEFT, 620, RIGHT, 960], 14, clearings),
      ...scatter(brush, trees, [480, 400, 1700, 600], 90, clearings),
      ...scatter(brush, trees, [LEFT, 580, RIGHT, 1030], 120, clearings),
      [brush.stamp(gate(brush, TILES), [90, 716], 0.85), [90, 716]],
      [brush.stamp(pavilion(brush, TILES), [1615, 400], 0.85), [1615, 400]],
      [brush.stamp(cottage, [1545, 560], 0.8), [1545, 560]],
      [brush.stamp(cottage, [1625, 620]), [1625, 620]],
    ]),
    brush.stamp(boat(brush), [1480, 905], 1.25),
    falling(brush, 70, ["#ffc4d6", "#ffe8ee"]),
  ];
};

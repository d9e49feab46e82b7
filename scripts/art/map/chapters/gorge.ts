// Windy Gorge: red cliffs at sunset, with kites over them and two rope bridges across the river.
import { faded, filled, oval, stroked } from "../../svg.ts";
import { banner, bridgeRopes, pagoda } from "../buildings.ts";
import { boulder, broadleaf, pine, tuft } from "../plants.ts";
import type { Painter } from "../scene.ts";
import { birds, cloud, falling, kite, orb } from "../sky.ts";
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
  scatter,
  water,
} from "../terrain.ts";

const PAVING = { face: "#f0cc94", edge: "#8a5434", joints: 22 };
const CLIFF = { top: "#4a2428", foot: "#a85c3c", light: "#f09850", ink: "#1a0e0c", shape: "tower" } as const;
const WALL = { ...CLIFF, top: "#6a3028", foot: "#38202c" };

export const gorge: Painter = ({ brush, main, side, clearOf }) => {
  const maples = [0, 1].map(() => broadleaf(brush, ["#a02420", "#e0501e", "#ffa040"]));
  const trees = [
    ...maples,
    broadleaf(brush, ["#c06a18", "#f0a828", "#ffe080"]),
    pine(brush, ["#182820", "#2c4c34", "#6a8444"]),
  ];
  const clearings = clearOf([860, 0, 1170, 1100], [1560, 200, 1700, 360], [590, 820, 900, 1000]);
  const gust = stroked(
    "M-160 0C-80-24-20 14 50-4 90-16 84-52 58-46 42-42 48-22 62-28M-100 24C-30 10 30 36 130 14",
    "#fff0c8",
    2.5,
  );
  return [
    orb(brush, [1010, 300], 70, "#fff0b8"),
    cloud(brush, [760, 130], 0.8, "#f0a878", 0.5),
    range(brush, 520, 12, [200, 330], 230, {
      top: "#b07054",
      foot: "#f8c078",
      light: "#ffd898",
      ink: "#7a4438",
      shape: "tower",
    }),
    mistBand(brush, 470, "#ffe0a0", 0.7),
    filled("M860 470H1160V1000H860Z", brush.wash([0, "#f8c078"], [0.3, "#70404a"], [1, "#201428"])),
    water(
      brush,
      "M1004 480C960 560 1040 620 985 720S990 880 930 1010H1110C1060 900 1050 820 1060 730S1010 560 1024 480Z",
      "#ffe8b0",
      "#2c8488",
      "#4a2c34",
    ),
    brush.glow([1012, 490], 420, 190, "#ffd890", 1),
    brush.glow([1012, 484], 260, 110, "#ffd890", 1),
    ripples(brush, [1005, 640, 1035, 990], 22, "#fff", 0.7),
    ...(
      [
        [40, 330, 560],
        [230, 240, 430],
        [660, 260, 440],
        [820, 220, 520],
        [1210, 240, 500],
        [1380, 260, 400],
        [1740, 300, 540],
      ] as const
    ).map(([x, width, height]) => peak(brush, [x, 620], width, height, CLIFF)),
    peak(brush, [870, 860], 190, 480, WALL),
    peak(brush, [1150, 860], 190, 490, WALL),
    land(
      brush,
      [
        [LEFT, 600],
        [180, 570],
        [340, 440],
        [520, 350],
        [680, 365],
        [840, 345],
        [890, 420],
        [880, 600],
      ],
      "#c07c44",
      "#58302c",
      "#ffd080",
    ),
    land(
      brush,
      [
        [1140, 600],
        [1128, 400],
        [1190, 335],
        [1340, 360],
        [1480, 280],
        [1640, 275],
        [1720, 400],
        [RIGHT, 520],
      ],
      "#c07c44",
      "#58302c",
      "#ffd080",
    ),
    knolls(brush, [480, 460, 760, 560], 5, "#e8a458") + knolls(brush, [1290, 440, 1640, 560], 6, "#e8a458"),
    mistBand(brush, 590, "#ffc888", 0.35),
    peak(brush, [905, 1120], 170, 470, WALL),
    peak(brush, [1135, 1120], 170, 480, WALL),
    land(
      brush,
      [
        [LEFT, 630],
        [100, 600],
        [400, 570],
        [640, 610],
        [860, 600],
        [925, 680],
        [900, 800],
        [880, 1000],
      ],
      "#a8643c",
      "#4a2828",
      "#ffc070",
    ),
    land(
      brush,
      [
        [1150, 1000],
        [1130, 800],
        [1112, 670],
        [1180, 595],
        [1440, 560],
        [1660, 600],
        [RIGHT, 620],
      ],
      "#a8643c",
      "#4a2828",
      "#ffc070",
    ),
    knolls(brush, [LEFT, 680, 720, 930], 12, "#d08848") + knolls(brush, [1320, 700, RIGHT, 930], 7, "#d08848"),
    oval([760, 888], 122, 44, "#2c1c24") + oval([760, 890], 114, 38, brush.wash([0, "#7cd0bc"], [1, "#1c6470"])),
    road(side, 16, PAVING),
    road(main, 34, PAVING),
    bridgeRopes([880, 400], [1135, 390], 36),
    bridgeRopes([915, 700], [1120, 692], 62),
    inDepth([
      ...scatter(brush, [tuft(brush, 24, "#e8b060")], [LEFT, 620, RIGHT, 980], 110, clearings),
      ...scatter(
        brush,
        [boulder("#4a2828", "#b87048"), banner("#1f9470"), banner("#f4e4c0")],
        [LEFT, 610, RIGHT, 960],
        36,
        clearings,
      ),
      ...scatter(brush, trees, [440, 390, 1700, 600], 60, clearings),
      ...scatter(brush, trees, [LEFT, 600, RIGHT, 1030], 85, clearings),
    ]),
    brush.stamp(pagoda(brush, 3, { colour: "#2a1820", ridge: "#ffcd6b" }), [1620, 300], 0.8),
    kite([560, 190], 0.85, "#d5392c", [440, 400]),
    kite([1080, 130], 0.6, "#1f9470", [860, 350]),
    kite([1400, 150], 0.75, "#f0a81c", [1290, 360]),
    faded(0.4, brush.stamp(gust, [380, 250]), brush.stamp(gust, [1240, 230], 0.8), brush.stamp(gust, [1020, 560], 0.7)),
    birds(brush, [940, 200, 1100, 300], 5, "#4a2428"),
    falling(brush, 60, ["#f07a28", "#ffb848", "#d5392c"]),
  ];
};

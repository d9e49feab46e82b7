// Snow Peaks: a road through drifts under the northern lights, and a climb to a temple.
import { faded, filled, stroked } from "../../svg.ts";
import { house, lampPost, pagoda } from "../buildings.ts";
import { boulder, broadleaf, snowyFir } from "../plants.ts";
import type { Painter } from "../scene.ts";
import { orb, specks, stars } from "../sky.ts";
import {
  EVERYWHERE,
  inDepth,
  knolls,
  LEFT,
  land,
  mistBand,
  peak,
  RIGHT,
  range,
  road,
  rolling,
  scatter,
  water,
} from "../terrain.ts";

const TILES = { colour: "#e8f2ff", ridge: "#2c3c68" };
const PAVING = { face: "#e8dcc4", edge: "#54608c", joints: 34 };
const SUMMIT = { top: "#8ca8dc", foot: "#4464a0", light: "#fff", ink: "#1c3060", shape: "spire" } as const;
const AURORA = "M20 290C300 130 460 260 760 150S1300 210 1600 20C1240 100 1040-70 760 20S300 40 20 290Z";
const POND = "M760 900C780 850 900 836 1000 846S1180 870 1170 916 1020 968 920 962 746 940 760 900Z";

export const snow: Painter = ({ brush, main, side, clearOf }) => {
  const trees = [snowyFir("#17404c"), snowyFir("#1c3458"), snowyFir("#1f5858")];
  const plum = broadleaf(brush, ["#b82c44", "#ec6478", "#fff"]);
  const hut = house(brush, "#6a4038", TILES);
  const clearings = clearOf(
    [730, 820, 1200, 1030],
    [1460, 200, 1700, 420],
    [560, 590, 760, 690],
    [1420, 820, 1720, 960],
  );
  const tracks = Array.from(
    { length: 12 },
    (_, step) => `M${1440 + step * 22} ${850 + (step % 2) * 9 + Math.round(22 * Math.sin(step / 2))}h4`,
  );
  return [
    stars(brush, 150),
    ...[0, 1, 2].map((layer) =>
      brush.stamp(
        filled(AURORA, brush.wash([0, "#8c78f0", 0], [0.6, "#60f0c0", 0.16], [1, "#60f0c0", 0])),
        [layer * 70 - 40, layer * 22],
        1,
      ),
    ),
    orb(brush, [420, 190], 40, "#f4f8ff"),
    range(brush, 520, 9, [190, 310], 520, {
      top: "#7c98cc",
      foot: "#b4ccec",
      light: "#e4f0ff",
      ink: "#4464a0",
      shape: "spire",
    }),
    mistBand(brush, 470, "#e4f0ff", 0.6),
    ...(
      [
        [1060, 760, 470],
        [1500, 700, 430],
        [720, 560, 330],
        [130, 640, 380],
      ] as const
    ).map(([x, width, height]) => peak(brush, [x, x < 300 ? 640 : 560], width, height, SUMMIT)),
    land(
      brush,
      [
        [LEFT, 620],
        [220, 580],
        [440, 480],
        [640, 440],
        [860, 400],
        [1100, 370],
        [1340, 330],
        [1560, 300],
        [1700, 400],
        [RIGHT, 520],
      ],
      "#e4eeff",
      "#6c88c0",
      "#fff",
    ),
    knolls(brush, [520, 500, 1660, 590], 14, "#fff"),
    mistBand(brush, 600, "#5474b4", 0.4),
    land(brush, rolling(brush, 610, 24), "#d4e4fa", "#7c98cc", "#fff"),
    knolls(brush, [LEFT, 660, RIGHT, 940], 28, "#f4f8ff"),
    water(brush, POND, "#4c94c0", "#a8e4ec", "#eef6ff"),
    faded(
      0.7,
      stroked(
        "M820 900 900 890 950 915 1040 900 1110 920M900 890 930 862M950 915 930 948M1040 900 1060 872",
        "#fff",
        2,
      ),
    ),
    faded(0.6, stroked(tracks.join(""), "#44588c", 6)),
    road(side, 16, PAVING),
    road(main, 34, PAVING),
    inDepth([
      ...scatter(brush, [boulder("#44588c", "#f4f8ff"), lampPost(brush), plum], [LEFT, 620, RIGHT, 960], 44, clearings),
      ...scatter(brush, trees, [560, 450, 1720, 610], 110, clearings),
      ...scatter(brush, trees, [LEFT, 600, RIGHT, 1040], 130, clearings),
      [brush.stamp(hut, [660, 660]), [660, 660]],
      [brush.stamp(pagoda(brush, 4, TILES), [1560, 350], 0.85), [1560, 350]],
      [brush.stamp(hut, [1625, 400], 0.75), [1625, 400]],
    ]),
    specks(brush, EVERYWHERE, 130, "#fff"),
  ];
};

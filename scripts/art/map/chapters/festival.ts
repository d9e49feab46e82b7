// Lantern Festival: a town on a hill, lit from end to end, with fireworks over it and lanterns afloat on its river.
import { filled, oval, stroked } from "../../svg.ts";
import { boat, gate, house, lampPost, lanternString, pagoda } from "../buildings.ts";
import { broadleaf } from "../plants.ts";
import type { Painter } from "../scene.ts";
import { firework, orb, skyLanterns, specks, stars } from "../sky.ts";
import {
  inDepth,
  LEFT,
  land,
  mistBand,
  RIGHT,
  range,
  ripples,
  road,
  rolling,
  type Standing,
  scatter,
} from "../terrain.ts";

const TILES = { colour: "#241030", ridge: "#e8a048" };
const PAVING = { face: "#e8b480", edge: "#7a3438", joints: 26 };
const QUAY = `M${LEFT} 850C200 820 500 850 900 830S1500 860 ${RIGHT} 836`;

export const festival: Painter = ({ brush, main, side, clearOf }) => {
  const houses = [house(brush, "#8c3038", TILES), house(brush, "#a85c48", TILES), house(brush, "#7a2840", TILES, 2)];
  const town = [...houses, ...houses, broadleaf(brush, ["#8c2450", "#d8486c", "#ffb070"])];
  const clearings = clearOf([1420, 300, 1800, 720]);
  const floating = [
    brush.glow([0, -4], 90, 60, "#ff9938", 0.7),
    filled("M-16-8-9-2-8-14-3-6 0-18 3-6 8-14 9-2 16-8Q12 5 0 5T-16-8Z", "#ffb0a0"),
    oval([0, -7], 3, 6, "#fff6d0"),
  ].join("");
  return [
    stars(brush, 110),
    orb(brush, [1250, 160], 58, "#fff0c8"),
    firework(brush, [560, 190], 1, "#ffcd6b"),
    firework(brush, [790, 130], 0.6, "#7ff0d0"),
    firework(brush, [1000, 230], 0.75, "#ff7f9e"),
    firework(brush, [1710, 130], 0.7, "#ffcd6b"),
    range(brush, 500, 12, [130, 240], 320, {
      top: "#6a2450",
      foot: "#e8784c",
      light: "#c8506a",
      ink: "#381038",
      shape: "dome",
    }),
    mistBand(brush, 460, "#ffb068", 0.6),
    land(
      brush,
      [
        [LEFT, 560],
        [180, 520],
        [400, 440],
        [600, 380],
        [860, 360],
        [1120, 350],
        [1380, 330],
        [1600, 340],
        [RIGHT, 400],
      ],
      "#74284c",
      "#38142f",
      "#ff9a54",
    ),
    mistBand(brush, 590, "#ff8040", 0.35),
    land(brush, rolling(brush, 620, 12), "#6a2c44", "#38142f", "#e8784c"),
    filled(`${QUAY}V1000H${LEFT}Z`, brush.wash([0, "#8c3450"], [1, "#1c0a30"])),
    stroked(QUAY, "#2a1028", 16),
    ripples(brush, [LEFT, 865, RIGHT, 995], 130, "#ffb060", 0.55),
    road(side, 16, PAVING),
    road(main, 34, PAVING),
    inDepth([
      ...scatter(brush, town, [560, 385, 1450, 470], 50, clearings),
      ...scatter(brush, town, [380, 500, 1450, 600], 46, clearings),
      ...scatter(brush, town, [LEFT, 560, RIGHT, 690], 70, clearings),
      ...[60, 300, 540, 1020, 1230, 1680].map((x): Standing => [brush.stamp(lampPost(brush), [x, 826]), [x, 826]]),
      [brush.stamp(pagoda(brush, 6, TILES), [1530, 440], 1.15), [1530, 440]],
      [brush.stamp(houses[2], [1670, 470], 0.9), [1670, 470]],
      [brush.stamp(gate(brush, TILES), [1676, 716], 1.15), [1676, 716]],
    ]),
    ...[-100, 140, 500, 740, 980, 1220].map((x) => lanternString(brush, [x, 600], [x + 240, 596], 6)),
    lanternString(brush, [1560, 250], [1800, 380], 7),
    lanternString(brush, [1250, 340], [1500, 250], 7),
    ...brush
      .pointsIn([LEFT, 875, RIGHT, 985], 40)
      .map((place) => brush.stamp(floating, place, brush.between(0.6, 1.1))),
    brush.stamp(boat(brush), [380, 930], 1.1),
    brush.stamp(boat(brush), [1590, 935], -1.1),
    skyLanterns(brush, [LEFT, 100, RIGHT, 340], 60),
    specks(brush, [LEFT, 300, RIGHT, 800], 40, "#ffc45c"),
  ];
};

// Misty Lake: boardwalks from islet to islet, among willows and lotus under the moon.
import { faded, filled, oval, type Point, transformed } from "../../svg.ts";
import { boat, lampPost, pavilion } from "../buildings.ts";
import { lotus, tuft, willow } from "../plants.ts";
import type { Painter } from "../scene.ts";
import { birds, cloud, orb, specks, stars } from "../sky.ts";
import {
  inDepth,
  LEFT,
  land,
  mistBand,
  peak,
  RIGHT,
  range,
  ripples,
  road,
  type Standing,
  scatter,
} from "../terrain.ts";

const PLANKS = { face: "#c8ac7c", edge: "#3c2c24", joints: 9 };
const CRAG = { top: "#0c2c30", foot: "#4c8478", light: "#4c9480", ink: "#030c0e", shape: "tower" } as const;
const SHORE_Y = 430;

export const mist: Painter = ({ brush, main, side, clearOf }) => {
  const willows = [0, 1].map(() => willow(brush, ["#1c5c48", "#3c9468", "#9cd088"]));
  const islet = [
    faded(0.35, oval([0, 16], 118, 30, "#a8dcc4")),
    oval([0, 12], 104, 28, "#10282c"),
    filled("M-102 8C-90-30-40-34 0-34S96-26 102 8C60 34-60 34-102 8Z", brush.wash([0, "#5c9c6c"], [1, "#1c5448"])),
  ].join("");
  const wooded = (place: Point, size: number): Standing => [
    brush.stamp(islet, place, size * 0.55) + brush.stamp(brush.oneOf(willows), place, size),
    place,
  ];
  const crags = (
    [
      [90, 190, 330],
      [230, 150, 220],
      [700, 150, 250],
      [810, 130, 170],
      [1330, 160, 280],
      [1690, 200, 350],
    ] as const
  )
    .map(([x, width, height]) => peak(brush, [x, SHORE_Y + 30], width, height, CRAG))
    .join("");
  const clearings = clearOf([1520, 400, 1720, 560], [LEFT, 0, 90, 1000]);
  return [
    stars(brush, 90),
    orb(brush, [1060, 190], 72, "#f0f8d8"),
    cloud(brush, [1150, 250], 0.85, "#9cc8b4", 0.6),
    cloud(brush, [480, 170], -0.65, "#5c9488", 0.45),
    range(brush, SHORE_Y + 30, 15, [90, 220], 190, {
      top: "#3c7470",
      foot: "#8fc4ac",
      light: "#8fc4ac",
      ink: "#1d4f50",
      shape: "tower",
    }),
    filled(`M${LEFT} ${SHORE_Y}H${RIGHT}V1000H${LEFT}Z`, brush.wash([0, "#7cb4a0"], [0.25, "#2c6c68"], [1, "#08242c"])),
    faded(0.25, transformed(`matrix(1 0 0 -.7 0 ${SHORE_Y * 1.7})`, brush.stamp(crags, [0, 0]))),
    brush.stamp(crags, [0, 0]),
    mistBand(brush, SHORE_Y, "#d0ecdc", 0.6),
    birds(brush, [880, 200, 1000, 300], 4, "#e8f4e8"),
    brush.glow([1060, 640], 260, 480, "#f0f8d8", 0.3),
    ripples(brush, [1010, 450, 1110, 900], 46, "#f0f8d8", 0.65),
    ripples(brush, [LEFT, 460, RIGHT, 990], 130, "#8fc4ac", 0.3),
    land(
      brush,
      [
        [LEFT, 590],
        [-60, 600],
        [50, 660],
        [90, 760],
        [40, 880],
        [80, 1000],
      ],
      "#3c7c64",
      "#10342f",
      "#9cd088",
    ),
    ...side.slice(1).map(([x, y]) => brush.stamp(islet, [x, y + 14], 0.5)),
    ...main.slice(2, -2).map(([x, y]) => brush.stamp(islet, [x, y + 20], 0.92)),
    brush.stamp(islet, [1600, 480], 0.9),
    road(side, 16, PLANKS),
    road(main, 32, PLANKS),
    inDepth([
      ...scatter(brush, [lotus(true), lotus(false), lotus(false)], [LEFT, 580, RIGHT, 990], 120, clearings),
      ...scatter(
        brush,
        [tuft(brush, 64, "#4c9c74"), tuft(brush, 80, "#0c3430")],
        [LEFT, 900, RIGHT, 1020],
        60,
        clearings,
      ),
      ...(
        [
          [310, 560],
          [150, 610],
          [1270, 650],
          [1630, 600],
        ] as const
      ).map((place) => wooded(place, 1)),
      ...(
        [
          [330, 930],
          [560, 960],
          [1580, 940],
        ] as const
      ).map((place) => wooded(place, 1.45)),
      ...(
        [
          [310, 688],
          [795, 694],
          [1330, 692],
        ] as const
      ).map((place): Standing => [brush.stamp(lampPost(brush), place), place]),
      [brush.stamp(pavilion(brush, { colour: "#0c2028", ridge: "#d8d070" }), [1600, 480]), [1600, 480]],
    ]),
    brush.stamp(boat(brush), [1010, 612], 0.6),
    mistBand(brush, 600, "#c0e4d4", 0.22),
    mistBand(brush, 900, "#c0e4d4", 0.16),
    specks(brush, [LEFT, 380, RIGHT, 980], 70, "#d6ff7a"),
  ];
};

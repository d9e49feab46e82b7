// The pictures and ornaments that seals carry in place of characters, or beside them.
import { blade, placedAt, rosette } from "../shapes.ts";
import { disc, element, filled, oval, type Point, stroked, transformed } from "../svg.ts";
import type { Motif } from "./carve.ts";

const CENTRE: Point = [100, 100];

function ring([cx, cy]: Point, r: number, stroke: string, width: number): string {
  return element("circle", { cx, cy, r, fill: "none", stroke, "stroke-width": width });
}

function mirrored(...half: string[]): string {
  return half.join("") + transformed("translate(200 0) scale(-1 1)", ...half);
}

export function rule(path: string, width: number): Motif {
  return (line) => stroked(path, line, width);
}

export function beads(count: number, radius: number, size: number): Motif {
  return (line) => rosette(CENTRE, count, disc([0, -radius], size, line));
}

export const sunRays: Motif = (line) =>
  rosette(CENTRE, 7, filled("M-9-58 0-84 9-58Z", line) + placedAt([0, 0], 360 / 14, disc([0, -67], 4.5, line))) +
  ring(CENTRE, 51, line, 4);

/** The eight trigrams, which are the eight ways to break some of three lines. */
export const trigrams: Motif = (line) =>
  Array.from({ length: 8 }, (_, trigram) => {
    const bars = [0, 1, 2].map((bar) => {
      const [y, half] = [-53 - 11 * bar, 15 + 3.5 * bar];
      return (trigram >> bar) & 1 ? `M${-half} ${y}H-6M6 ${y}H${half}` : `M${-half} ${y}H${half}`;
    });
    return placedAt(CENTRE, 45 * trigram, stroked(bars.join(""), line, 5.5));
  }).join("");

export const keyFret: Motif = (line) => {
  const keys = [-78, -52, -26, 0, 26].map((x) => `M${x + 3}-62V-80H${x + 22}V-63H${x + 11}V-72H${x + 15}`);
  return rosette(CENTRE, 4, stroked(keys.join(""), line, 3.2));
};

export const swallow: Motif = (line, ground) =>
  filled(
    "M163 66 147 62C140 50 124 52 117 66 104 42 78 28 46 30 70 42 84 62 90 88 80 100 70 110 62 116L24 128 62 126 46 166 76 128C90 124 102 120 112 114 128 126 138 144 138 168 156 140 154 112 138 92 144 84 146 76 148 71Z",
    line,
  ) +
  disc([136, 65], 3, ground) +
  stroked("M103 76Q94 56 76 44M126 104Q142 120 143 142M128 82Q112 106 86 114", ground, 2.6) +
  stroked("M26 84H62M34 98H58M92 148H118M84 162H112", line, 4);

export const threeStars: Motif = (line) => {
  const star = rosette([0, 0], 5, filled("M-9.5-8 0-30 9.5-8 0 4Z", line));
  return (
    placedAt([100, 56], 0, star) +
    placedAt([60, 104], -14, star) +
    placedAt([140, 104], 14, star) +
    mirrored(stroked("M100 160C86 170 64 164 66 150 68 140 82 142 80 151M100 160C86 150 88 136 100 136", line, 5))
  );
};

export const lotus: Motif = (line, ground) => {
  const petal = (degrees: number, length: number): string =>
    placedAt(
      [100, 122],
      degrees,
      blade([0, 6], [0, -length - 7], 42, 0, ground),
      blade([0, 0], [0, -length], 34, 0, line),
    );
  return (
    [petal(-78, 66), petal(78, 66), petal(-40, 76), petal(40, 76), petal(0, 88)].join("") +
    stroked("M100 108V58", ground, 3) +
    stroked("M50 144Q62 136 75 144T100 144 125 144 150 144M75 160Q87 152 100 160T125 160", line, 5)
  );
};

export const lantern: Motif = (line, ground) =>
  oval([100, 92], 52, 42, line) +
  mirrored(stroked("M84 52C52 72 52 112 84 132M94 50C82 76 82 108 94 134", ground, 3.4)) +
  stroked("M82 45H118M82 139H118", line, 8) +
  stroked("M100 22V44M100 142V178M90 152V172M110 152V172", line, 4) +
  mirrored(...[rosette([50, 44], 4, blade([0, 0], [0, -13], 6, 0, line)), disc([58, 150], 4, line)]);

export const tortoise: Motif = (line, ground) =>
  mirrored(blade([78, 82], [36, 54], 20, -7, line), blade([80, 124], [46, 160], 18, 6, line)) +
  oval([100, 40], 13, 19, line) +
  blade([100, 140], [108, 182], 10, 4, line) +
  oval([100, 104], 44, 52, ground) +
  oval([100, 104], 40, 48, line) +
  mirrored(
    disc([94, 34], 2.2, ground),
    stroked(
      "M100 74 85 82V96L100 104 85 112V126L100 134V152M100 74V56M85 82 68 74M85 96 76 104 85 112M76 104H60M85 126 68 134",
      ground,
      3.4,
    ),
  );

export const mountains: Motif = (line, ground) =>
  filled("M20 140 46 88 60 104 92 44 118 88 134 70 180 140Z", line) +
  stroked("M92 48 86 78 98 96 88 122M118 90 128 116 122 138M60 106 68 130M46 92 42 118M134 74 146 112", ground, 3.4) +
  disc([154, 58], 10, line) +
  stroked("M26 62H58M36 52H66M24 151H120M134 151H176", line, 4);

/** Two fish that chase each other, neither ever ahead. */
export const twoFish: Motif = (line, ground) =>
  rosette(
    CENTRE,
    2,
    filled(
      "M34-46C16-76-34-72-54-36-62-20-62-2-58 14L-72 36-54 30-40 46-48 14C-44-6-30-18-10-20 10-20 26-28 34-46Z",
      line,
    ) +
      blade([-4, -22], [-22, -2], 10, 3, line) +
      blade([-22, -58], [-54, -56], 10, 4, line) +
      disc([17, -46], 3.6, ground) +
      stroked("M6-60Q-4-44 6-28M-10-56Q-18-44-10-32M-24-50Q-31-39-24-28M-37-40Q-43-30-37-22", ground, 2.6),
  );

export const crane: Motif = (line, ground) =>
  stroked("M88 98C66 92 76 72 88 58 96 48 94 36 84 36", line, 7) +
  oval([83, 37], 9, 6.5, line) +
  blade([80, 37], [52, 46], 5, 0, line) +
  filled("M78 92C96 74 128 84 142 108L150 132 138 124 138 138 126 124C104 128 80 116 78 92Z", line) +
  stroked("M94 98Q108 114 132 114M104 94Q116 106 130 105", ground, 2.6) +
  stroked("M104 120V176M92 177H112M112 122 122 144 96 150", line, 3.6) +
  disc([128, 52], 11, line) +
  stroked("M62 150 70 160 72 144M130 164 134 154 140 162", line, 3);

/** A moon over the water, and its likeness in it. */
export const moonInWater: Motif = (line, ground) =>
  disc([100, 66], 33, line) +
  disc([115, 57], 27, ground) +
  stroked("M34 108H166", line, 4) +
  stroked("M72 122H112M122 122H130M66 135H84M94 135H134M76 148H122M90 161H110", line, 6) +
  disc([126, 56], 4, line);

export const roofAndPath: Motif = (line, ground) =>
  filled("M100 36C92 50 78 58 60 56 66 68 80 70 100 70S134 68 140 56C122 58 108 50 100 36Z", line) +
  stroked("M78 72V98M122 72V98M66 100H134M100 28V38", line, 5) +
  filled(
    "M92 108C120 116 122 128 96 138 78 146 76 160 92 180H142C112 162 106 154 124 144 150 128 132 114 108 108Z",
    line,
  ) +
  stroked("M104 122 130 118M98 146 120 150M88 162 124 166", ground, 2.6) +
  stroked("M50 176V104M50 150 62 136M50 130 40 116M50 118 60 108M156 176V126M156 156 146 146", line, 4);

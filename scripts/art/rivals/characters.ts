// The campaign's five rivals, in the order of their duels.
import type { Mood } from "../../../src/model/moods.ts";
import { INK, JADE } from "../palette.ts";
import { blade, rosette } from "../shapes.ts";
import { disc, faded, filled, glowGradient, oval, type Point, stroked, transformed } from "../svg.ts";
import { bothSides, CINNABAR, eyes, inked, LANTERN_GOLD, mouth, SKIN, SKIN_SHADE, SNOW } from "./face.ts";

/** `sky` is the top and the bottom of the ground. The scenery and the body stay still while the head moves. */
export type Character = Readonly<{
  sky: readonly [string, string];
  scenery: string;
  body: string;
  head(mood: Mood): string;
}>;

const HAIR = "#1f2340";
const HAIR_SHINE = "#515a8c";
const SHOULDERS = "M14 206C18 168 56 160 82 152H118C144 160 182 168 186 206Z";
const NECK = inked("M86 135V156L100 172 114 156V135Z", SKIN_SHADE);
const EARS = bothSides(inked("M139 100C152 94 152 120 138 121Z", SKIN_SHADE));
const NOSE = stroked("M97 119Q100 122 103 119", "#c98a62", 2.2);

/** A robe whose left side is folded over its right. */
function robe(cloth: string, collar: string): string {
  return [
    inked(SHOULDERS, cloth),
    NECK,
    inked("M83 148 74 155 104 192 112 178Z", collar),
    inked("M117 148 127 156 84 206H66Z", collar),
  ].join("");
}

function blossom(centre: Point, size: number, colour: string): string {
  return rosette(centre, 5, disc([0, -size], size * 0.72, colour)) + disc(centre, size * 0.45, LANTERN_GOLD);
}

const ferryman: Character = {
  sky: ["#6a56a0", "#f7b5b0"],
  scenery: [
    filled("M0 150Q14 92 32 128 44 112 60 150H140Q160 88 178 126 190 112 200 130V200H0Z", "#8a68a4"),
    inked("M171 20H179L168 200H159Z", "#b98a4a"),
  ].join(""),
  body: [
    robe(JADE, SNOW),
    bothSides(
      inked(
        "M122 152C150 152 180 166 194 200L180 192 178 206 164 192 158 206 148 188 138 200 134 180 124 184Z",
        "#c9973f",
      ),
      stroked("M136 162 146 180M148 164 162 184M162 170 176 186", "#8a5c24", 2),
    ),
  ].join(""),
  head: (mood) =>
    [
      EARS,
      inked("M59 78H141V112C141 138 122 152 100 152S59 138 59 112Z", "#f3d2a6"),
      filled("M60.5 78H139.5V92Q100 80 60.5 92Z", "#dcab7c"),
      bothSides(
        inked("M141 82C148 92 144 102 139 110L133 84Z", SNOW, 1.8),
        stroked("M133 109 137 112", "#c98a62", 1.6),
      ),
      inked("M86 143Q100 148 114 143C116 160 108 174 98 184 98 172 84 162 86 143Z", SNOW, 2),
      eyes(mood, "#5a3a22", inked("M-11 2C-8-7 10-7 18 7 8 1-2 4-11 2Z", SNOW, 1.6)),
      mouth(mood, 133),
      bothSides(inked("M100 121C112 117 124 126 126 147 118 134 110 128 100 127Z", SNOW, 1.8)),
      inked("M94 112C88 124 112 124 106 112", "#eab588", 1.8),
      inked("M100 22C120 44 156 64 184 74Q100 92 16 74C44 64 80 44 100 22Z", "#e8b95c"),
      filled("M100 24C120 45 154 64 179 73.5Q156 78 134 80Z", "#cf9a3e"),
      stroked("M100 24 44 78M100 24 74 81M100 24V82M100 24 128 81M100 24 156 78", "#9a6a28", 1.4),
      stroked("M68 50Q100 60 132 50", JADE, 5),
      blossom([70, 52], 6, "#ffc4d6"),
    ].join(""),
};

const kiteFlyer: Character = {
  sky: ["#b8503c", "#ffcf7e"],
  scenery: [
    stroked("M4 128H30Q44 128 42 118T30 118M158 140H200M170 96H200", "#fff0c8", 2.5),
    stroked("M26 92Q22 150 44 190", SNOW, 1.4),
    transformed(
      "translate(27 84) rotate(-18)",
      inked("M0-22 15-4 0 22-15-4Z", SNOW, 2),
      filled("M0-21V-4H14ZM0-4V21L-14-4Z", JADE),
    ),
  ].join(""),
  body: [
    robe(JADE, LANTERN_GOLD),
    inked("M122 156C146 138 166 164 198 142L190 160 200 170C170 186 150 160 124 170Z", CINNABAR),
    inked("M74 146Q100 160 126 146L131 162Q100 184 69 162Z", CINNABAR),
    stroked("M80 160Q100 170 120 160", "#9c2020", 2),
  ].join(""),
  head: (mood) =>
    [
      inked("M146 56C162 46 172 62 190 54L184 66 190 74C170 78 162 62 146 64Z", LANTERN_GOLD, 2),
      bothSides(
        inked("M116 46A20 20 0 1 1 146 68Z", HAIR),
        stroked("M130 37Q142 34 148 45", HAIR_SHINE, 2.5),
        stroked("M118 49Q134 52 143 67", CINNABAR, 7),
      ),
      inked("M53 108C46 30 154 30 147 108L140 126H60Z", HAIR),
      EARS,
      inked("M59 96C59 52 141 52 141 96V110C141 136 120 149 100 149S59 136 59 110Z", SKIN),
      filled("M56 108C50 42 150 42 144 108L136 88 133 76Q122 82 112 80L114 70Q102 84 84 82L88 72Q76 80 66 80Z", HAIR),
      stroked("M76 62Q88 53 102 54", HAIR_SHINE, 3),
      eyes(mood, "#8a4a1c", stroked("M-8 1Q0-3 9-1", HAIR, 3.4)),
      bothSides(disc([121, 118], 1.1, "#b9744a"), disc([127, 121], 1.1, "#b9744a"), disc([130, 116], 1.1, "#b9744a")),
      NOSE,
      mouth(mood, 130),
    ].join(""),
};

const FOX_SHADE = "#cfdcee";

const snowFox: Character = {
  sky: ["#16306a", "#7fb0dc"],
  scenery: [
    ...(
      [
        [22, 80],
        [100, 22],
        [178, 70],
        [14, 128],
        [84, 38],
        [34, 146],
        [118, 40],
      ] as const
    ).map((flake) => disc(flake, 2.6, SNOW)),
    inked("M140 200C130 160 166 150 176 112 204 140 200 180 180 204Z", SNOW),
    filled("M176 114C186 125 192 137 193 150L184 143 179 151 173 141 162 143Q172 131 176 114Z", CINNABAR),
  ].join(""),
  body: [
    inked("M40 206C42 172 60 152 78 142H122C140 152 158 172 160 206Z", SNOW),
    stroked("M70 186 76 196M130 186 124 196", FOX_SHADE, 3),
    inked("M62 144Q100 164 138 144L145 161Q100 190 55 161Z", JADE),
    stroked("M62 158Q100 182 138 158", LANTERN_GOLD, 1.6),
    inked("M90 181A10 10 0 1 1 110 181 10 10 0 1 1 90 181Z", LANTERN_GOLD, 2),
    stroked("M92 179H108M100 184V190", INK, 1.8),
  ].join(""),
  head(mood) {
    const droop = { calm: 0, pleased: -4, worried: 16, beaten: 38 }[mood];
    return [
      bothSides(
        transformed(
          `rotate(${droop} 124 80)`,
          inked("M106 68C114 46 130 30 146 22 156 44 154 72 142 94Z", SNOW),
          filled("M119 68C124 54 132 44 142 37 147 52 145 68 139 80Z", "#e8706a"),
        ),
      ),
      inked(
        "M100 60C124 60 142 74 146 98L163 112 152 116 160 128C140 134 122 140 112 149Q100 156 88 149C78 140 60 134 40 128L48 116 37 112 54 98C58 74 76 60 100 60Z",
        SNOW,
      ),
      bothSides(
        filled("M156 127C138 132 122 138 111 148Q120 130 156 127Z", FOX_SHADE),
        blade([128, 104], [143, 94], 5, 1, CINNABAR),
        blade([134, 116], [149, 112], 3.5, 0, CINNABAR),
      ),
      blade([100, 66], [100, 92], 9, 0, CINNABAR),
      eyes(mood, "#f0a81c", blade([-8, 1], [8, -2], 6, -1, CINNABAR)),
      mouth(mood, 134),
      stroked("M100 124V132", INK, 2),
      inked("M93 120Q100 117 107 120 105 127 100 127T93 120Z", INK, 1.5),
    ].join("");
  },
};

const ladyOfTheMist: Character = {
  sky: ["#0d3038", "#6fb09c"],
  scenery: [
    faded(0.85, disc([100, 84], 70, "#d9ecd0")),
    faded(0.7, stroked("M0 112H44M14 126H60M150 100H200M160 114H190", "#a6d4c0", 8)),
    inked("M56 90C50 130 54 156 40 182H160C146 156 150 130 144 90Z", HAIR),
  ].join(""),
  body: [
    robe("#e9f3e4", JADE),
    bothSides(inked("M138 158C150 176 146 192 138 206H162C168 190 164 176 156 164Z", "#7fd0b0", 2)),
    faded(0.75, stroked("M10 184H64M40 196H110M140 188H196", SNOW, 8)),
  ].join(""),
  head: (mood) =>
    [
      stroked("M62 46 152 32", LANTERN_GOLD, 3.6),
      stroked("M151 33V62", "#c9973f", 1.5),
      disc([151, 46], 3, LANTERN_GOLD),
      inked("M151 54Q159 68 151 72 143 68 151 54Z", "#45c49a", 1.4),
      bothSides(
        inked("M100 52C92 10 134 6 130 34Q128 50 112 56Z", HAIR),
        stroked("M110 26Q118 18 123 28", HAIR_SHINE, 2.4),
      ),
      inked("M54 112C42 28 158 28 146 112Z", HAIR),
      bothSides(stroked("M140 116V130", LANTERN_GOLD, 1.6), disc([140, 133], 3.6, "#45c49a")),
      inked("M61 96C61 54 139 54 139 96V106C139 130 116 150 100 150S61 130 61 106Z", "#fff1e0"),
      bothSides(
        filled("M99 56C130 52 148 76 142 116 136 102 139 88 126 80 112 76 102 72 99 62Z", HAIR),
        stroked("M112 60Q128 63 135 76", HAIR_SHINE, 2.4),
      ),
      inked("M86 54Q88 42 94 48L100 38 106 48Q112 42 114 54Q100 50 86 54Z", LANTERN_GOLD, 1.6),
      blossom([63, 64], 6, SNOW),
      blade([100, 76], [100, 88], 4, 0, CINNABAR),
      bothSides(blade([101, 88], [106, 80], 2.6, 0, CINNABAR)),
      eyes(mood, JADE, blade([-9, 1], [11, 1], 2.8, -3, HAIR)),
      NOSE,
      mood === "calm"
        ? filled("M91 130Q96 126 100 128.5 104 126 109 130 100 140 91 130Z", CINNABAR)
        : mouth(mood, 130, CINNABAR),
    ].join(""),
};

const lanternMaster: Character = {
  sky: ["#2a0e40", "#d8543c"],
  scenery: [
    glowGradient("light", LANTERN_GOLD, 0.9),
    ...(
      [
        [26, 112],
        [174, 112],
      ] as const
    ).map(([x, y]) =>
      [
        disc([x, y], 36, "url(#light)"),
        stroked(`M${x} 20V${y + 28}`, LANTERN_GOLD, 1.6),
        oval([x, y], 15, 13, "#f5702e"),
        oval([x, y], 7, 13, "#ffc060"),
        stroked(`M${x - 5} ${y - 13}h10m-10 26h10`, LANTERN_GOLD, 3.5),
      ].join(""),
    ),
  ].join(""),
  body: [
    robe("#b82426", LANTERN_GOLD),
    bothSides(
      stroked("M140 186C132 172 152 166 156 178 158 186 148 188 147 181M160 190Q168 184 172 192", LANTERN_GOLD, 2.4),
    ),
  ].join(""),
  head: (mood) =>
    [
      bothSides(
        transformed(
          `rotate(${mood === "beaten" ? 20 : 0} 134 64)`,
          inked("M134 62C152 60 160 50 176 52 188 56 186 72 174 72 160 72 152 66 134 68Z", HAIR),
          stroked("M152 63Q166 58 176 61", LANTERN_GOLD, 2),
        ),
      ),
      EARS,
      inked("M58 76H142V114C142 138 122 152 100 152S58 138 58 114Z", "#f6d4ac"),
      inked(
        "M58 108C62 124 72 132 82 136Q100 156 118 136C128 132 138 124 142 108 148 150 120 176 100 198 80 176 52 150 58 108Z",
        HAIR,
      ),
      stroked("M100 156V184M86 152Q88 166 93 174M114 152Q112 166 107 174", "#aab0cc", 1.8),
      eyes(mood, "#7a3a14", filled("M-11 4-10-2Q4-4 16-9 10 3-11 4Z", HAIR)),
      mouth(mood, 132),
      bothSides(filled("M100 121C110 118 118 126 132 120 126 133 110 129 100 126Z", HAIR)),
      stroked("M95 116Q100 121 105 116", "#b9744a", 2.2),
      inked("M76 50C72 12 128 12 124 50Z", HAIR),
      inked("M57 80C54 28 146 28 143 80Z", HAIR),
      stroked("M72 56Q82 46 96 45", HAIR_SHINE, 3),
      inked("M56 71Q100 61 144 71V81Q100 72 56 81Z", LANTERN_GOLD, 2),
      inked("M100 58 109 69 100 80 91 69Z", "#45c49a", 2),
    ].join(""),
};

export const CHARACTERS: readonly Character[] = [ferryman, kiteFlyer, snowFox, ladyOfTheMist, lanternMaster];

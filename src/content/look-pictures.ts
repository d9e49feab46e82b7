// The pictures of the looks, as SVG documents. The board and the pages show the same ones.
import type { LeadName } from "../model/preferences.ts";
import { circle, line, svgOf } from "./goal-pictures.ts";
import type { BackName, RibbonName } from "./lakeside.ts";

function solid(path: string, colour: string): string {
  return `<path d="${path}" fill="${colour}"/>`;
}

function repeated(count: number, draw: (index: number) => string): string {
  return Array.from({ length: count }, (_, index) => draw(index)).join("");
}

/** `count` copies of the body, turned round (x, y). */
function rosette(count: number, body: string, x = 50, y = 50): string {
  return repeated(count, (index) => `<g transform="translate(${x} ${y}) rotate(${(360 * index) / count})">${body}</g>`);
}

function gradient(colours: readonly string[], direction = 'x2="0" y2="1"'): string {
  const stops = colours.map(
    (colour, index) => `<stop offset="${index / (colours.length - 1)}" stop-color="${colour}"/>`,
  );
  return `<linearGradient id="g" ${direction}>${stops.join("")}</linearGradient>`;
}

function blossom(x: number, y: number, size: number, colour: string, heart: string): string {
  const stamen = line(`M0 0V${-size * 0.45}`, heart, size / 12);
  return rosette(5, solid(circle(0, -size * 0.56, size * 0.44), colour), x, y) + rosette(10, stamen, x, y);
}

/** A tile shows the middle 92 of the picture's 100 units of height. */
function back(top: string, bottom: string, trim: string, motif: string): string {
  const border = `<rect x="7.5" y="11.5" width="85" height="77" rx="6" fill="none" stroke="${trim}" stroke-width="2"/>`;
  return svgOf(gradient([top, bottom]) + solid("M0 0h100v100H0z", "url(#g)") + motif + border);
}

/** `edge` is the colour of the tile's lower half, which shows under every face. */
export const BACKS: Readonly<Record<BackName, Readonly<{ edge: number; picture: string }>>> = {
  // The shader carves this one itself, in the theme's colour.
  jade: {
    edge: 0x1f9470,
    picture: back(
      "#24aa81",
      "#1a7e5f",
      "#48d8aa",
      line(circle(50, 50, 26), "#48d8aa", 2.5) +
        rosette(4, line("M0 0A18 18 0 0 1 0-26A18 18 0 0 1 0 0", "#48d8aa", 2.5)),
    ),
  },
  cinnabar: {
    edge: 0xc9302a,
    picture: back(
      "#de4030",
      "#9c1a1c",
      "#ffcd6b",
      line(circle(50, 50, 28), "#ffcd6b", 2) +
        rosette(
          4,
          line(
            "M0-4C-4-9-11-10-11-16C-11-22-4-22-4-17M0-4C4-9 11-10 11-16C11-22 4-22 4-17M-4-22 0-26 4-22",
            "#ffcd6b",
            2.4,
          ),
        ) +
        solid(circle(50, 50, 3), "#ffe9b0") +
        line("M14 26v-8h8v4h-4M86 26v-8h-8v4h4M14 74v8h8v-4h-4M86 74v8h-8v-4h4", "#ffcd6b", 1.6),
    ),
  },
  porcelain: {
    edge: 0x2f62c4,
    picture: back(
      "#3a6fd4",
      "#1c3f96",
      "#eaf2ff",
      rosette(12, solid(circle(0, -26, 7.5), "#f4f8ff")) +
        solid(circle(50, 50, 27), "#f4f8ff") +
        rosette(8, solid("M0-7C-9-13-6-22 0-28C6-22 9-13 0-7", "#2450b0") + line("M0-11v-10", "#b8d0f8", 1.4)) +
        rosette(8, solid(circle(10.5, -25.5, 1.8), "#2450b0")) +
        solid(circle(50, 50, 4.5), "#2450b0"),
    ),
  },
  lacquer: {
    edge: 0xc8922e,
    picture: back(
      "#33222a",
      "#140c12",
      "#d9a441",
      line("M10 80C26 74 30 60 44 56S66 40 84 22M36 60C34 48 28 42 26 30M56 50C64 56 70 60 78 68", "#d9a441", 3) +
        blossom(47, 50, 13, "#ffe9c0", "#c9302a") +
        blossom(27, 30, 9, "#ffd27a", "#8a3010") +
        blossom(73, 31, 9, "#ffe9c0", "#c9302a") +
        blossom(74, 68, 8, "#ffd27a", "#8a3010") +
        solid(circle(24, 68, 3) + circle(58, 28, 2.5), "#ffe9c0"),
    ),
  },
  moon: {
    edge: 0x7a52d0,
    picture: back(
      "#2b2080",
      "#7446b8",
      "#d9c8ff",
      solid(circle(50, 44, 25), "#ffe9b033") +
        solid(circle(50, 44, 21), "#fff1c4") +
        solid(
          "M37 57C34 47 42 42 50 44C46 38 44 31 47 29C51 31 53 37 54 42C53 36 55 31 58 31C60 35 59 40 58 43C65 45 66 51 59 52L60 57z" +
            circle(35, 53, 3),
          "#5a3aa8",
        ) +
        repeated(10, (at) => {
          const [x, y] = [16.5 + (at % 5) * 16.7, 78 + (at < 5 ? 0 : 9)];
          return (
            solid(`M${x - 8.4} ${y}a8.4 8.4 0 0 1 16.8 0`, "#3d2a94") +
            line(`M${x - 8} ${y}a8 8 0 0 1 16 0M${x - 4} ${y}a4 4 0 0 1 8 0`, "#d9c8ff", 1.2)
          );
        }) +
        solid(circle(19, 23, 1.6) + circle(82, 28, 1.6) + circle(16, 52, 1.2) + circle(83, 55, 1.2), "#fff1c4"),
    ),
  },
};

/** One period of a ribbon, three times as long as it is wide. Its two ends meet. */
function ribbon(body: string): string {
  return svgOf(body).replace('viewBox="0 0 100 100"', 'viewBox="0 0 180 60" preserveAspectRatio="none"');
}

/** A wave along the ribbon, which starts and ends outside the picture. */
function wave(y: number, swing: number): string {
  return `M-90 ${y}q45 ${swing} 90 0t90 0t90 0t90 0`;
}

/** `glow` is the colour of the light round it. */
export const RIBBONS: Readonly<Record<RibbonName, Readonly<{ glow: number; picture: string }>>> = {
  // The shader draws this one itself.
  gold: {
    glow: 0xffc247,
    picture: ribbon(
      line("M0 30h180", "#ffb52e", 20) +
        line("M0 30h180", "#fffbe8", 9) +
        line(wave(30, 42) + wave(30, -42), "#ffe9b0", 2),
    ),
  },
  silk: {
    glow: 0xff8a3a,
    picture: ribbon(
      gradient(["#a01020", "#f0302c", "#ff8a66", "#e02028", "#a01020"], 'x2="1"') +
        repeated(2, (at) => {
          const [x, side] = [90 * at, at ? -1 : 1];
          const fold = `M${x} 27C${x + 30} ${30 - 38 * side} ${x + 55} ${30 - 30 * side} ${x + 90} 27v6C${x + 60} ${30 + 12 * side} ${x + 35} ${30 + 22 * side} ${x} 33z`;
          return solid(fold, "url(#g)") + line(fold, "#ffd87a", 2.5);
        }),
    ),
  },
  pearls: {
    glow: 0xc8d4ff,
    picture: ribbon(
      gradient(["#fff", "#f0ecff", "#b0a4d8"]) +
        line("M0 30h180", "#ffd87a", 4) +
        repeated(
          4,
          (at) =>
            solid(circle(22 + 45 * at, 30, 19), "#54488c") +
            solid(circle(22 + 45 * at, 30, 17), "url(#g)") +
            solid(circle(17 + 45 * at, 23, 5), "#fff"),
        ),
    ),
  },
  petals: {
    glow: 0xff7fb0,
    picture: ribbon(
      line(wave(30, 16), "#7a2848", 9) +
        line(wave(30, 16), "#ffe0ea", 5) +
        blossom(32, 28, 25, "#ff8fb8", "#fff4c0") +
        blossom(122, 33, 23, "#ffd0e0", "#e0306c") +
        blossom(78, 19, 13, "#fff0f4", "#e0306c") +
        blossom(163, 42, 13, "#ff6fa4", "#fff4c0"),
    ),
  },
  rainbow: {
    glow: 0xfff0e0,
    picture: ribbon(
      ["#ff4a58", "#ff9a30", "#ffe450", "#4ade80", "#40b4ff", "#a070ff"]
        .map((colour, at) => line(wave(14 + 6.4 * at, 14), colour, 7))
        .join(""),
    ),
  },
};

const [WOOD, DARK_WOOD, STRING, BRONZE] = ["#c47a3a", "#4a2216", "#fff0c8", "#d9a441"];

function tilted(degrees: number, body: string): string {
  return svgOf(`<g transform="rotate(${degrees} 50 50)">${body}</g>`);
}

function bell(x: number, size: number): string {
  const body =
    solid("M-1.5 0h3v8H6Q10 20 11 36Q0 29-11 36Q-10 20-6 8h4.5z", BRONZE) +
    line("M-4 13h8M-5 18H5M-6 23H6", "#6b4410", 1.5);
  return `<g transform="translate(${x} 26) scale(${size})">${body}</g>`;
}

export const INSTRUMENT_PICTURES: Readonly<Record<LeadName, string>> = {
  zheng: tilted(
    -24,
    solid("M6 32Q50 27 94 33V67Q50 73 6 68z", WOOD) +
      solid("M6 32h10Q22 42 15 50T16 69H6zM84 32h10v35l-10 1z", "#8a2a1c") +
      repeated(
        6,
        (at) => line(`M18 ${36 + 5.6 * at}H84`, STRING, 1) + line(`M${66 - 7.5 * at} ${34 + 5.6 * at}v4`, DARK_WOOD, 3),
      ),
  ),
  pipa: tilted(
    28,
    solid("M46 14h8C54 44 72 56 72 76C72 100 28 100 28 76C28 56 46 44 46 14", "#eab872") +
      solid("M45 2h10v14H45zM40 80h20v5H40z", "#8a2a1c") +
      line("M37 7h26M37 13h26", STRING, 2.5) +
      repeated(7, (at) => line(`M${46 - at * 0.7} ${24 + at * 6}h${8 + at * 1.4}`, "#8a2a1c", 1.5)) +
      line("M48 16 45 81M50 16v65M52 16l3 65", DARK_WOOD, 0.7),
  ),
  dizi: tilted(
    -35,
    line("M2 46H98", "#d8b858", 10) +
      repeated(7, (at) => solid(circle(at ? 36 + 7.5 * at : 22, 45, 2.2), DARK_WOOD)) +
      line("M8 42v8M13 42v8M32 42v8M91 42v8", "#8a2a1c", 2) +
      line("M86 51 77 64", "#e8402e", 1.6) +
      solid(`${circle(77, 64, 4)}M77 64 59 80l9 6z`, "#e8402e"),
  ),
  guqin: tilted(
    -24,
    solid("M3 37h10q5 5 10-1L62 39q6 5 12 1l23 2v16l-23 2q-6-4-12 1L23 64q-5-6-10-1H3z", "#7a2c22") +
      line("M11 38v24", BRONZE, 2.5) +
      repeated(5, (at) => line(`M11 ${43 + 4 * at}L96 ${46 + 2.2 * at}`, STRING, 0.8)) +
      repeated(7, (at) => solid(circle(26 + 9 * at, 40 + 0.5 * at, 1.1), "#fff")) +
      line("M8 64 3 80M11 64 8 82M14 64 13 80", "#e8402e", 2),
  ),
  bells: svgOf(
    line("M8 24V86M92 24V86M3 86h10M87 86h10", "#8a2a1c", 5) +
      line("M3 19q2 5 8 5H89q6 0 8-5", "#c9302a", 6) +
      bell(27, 1.3) +
      bell(54, 1.05) +
      bell(77, 0.85),
  ),
};

/** A face for the tiles on which a look is tried. */
export const SAMPLE_FACE = svgOf(blossom(50, 52, 42, "#e8486c", "#ffe9b0"));

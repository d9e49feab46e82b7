// The goals' pictures, as SVG documents. The board and the page both show them, and they load with the first goal.

type Paint = Readonly<{ light: string; main: string; dark: string }>;

const RED: Paint = { light: "#ff8a76", main: "#e0322b", dark: "#7d1414" };
const BLUE: Paint = { light: "#8fc4ff", main: "#2668e0", dark: "#12306f" };
const GREEN: Paint = { light: "#8ee8a8", main: "#169a4e", dark: "#0a4a26" };
const PLUM: Paint = { light: "#e3a4ff", main: "#9335c9", dark: "#471564" };
const GOLD: Paint = { light: "#fff0b8", main: "#f6b632", dark: "#8a5410" };

export function svgOf(body: string): string {
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100" stroke-linejoin="round" stroke-linecap="round">${body}</svg>`;
}

function shape(path: string, { main, dark }: Paint, width = 3): string {
  return `<path d="${path}" fill="${main}" stroke="${dark}" stroke-width="${width}" fill-rule="evenodd"/>`;
}

export function line(path: string, colour: string, width: number): string {
  return `<path d="${path}" fill="none" stroke="${colour}" stroke-width="${width}"/>`;
}

export function circle(x: number, y: number, radius: number): string {
  return `M${x - radius} ${y}a${radius} ${radius} 0 1 0 ${2 * radius} 0a${radius} ${radius} 0 1 0 ${-2 * radius} 0z`;
}

/** Each colour has an outline of its own too, so that a key and its locks can be matched without seeing colours. */
const LOCKS = [
  { paint: RED, bow: circle(50, 22, 23), hole: circle(50, 22, 10), body: circle(50, 63, 33) },
  { paint: BLUE, bow: "M29 2h42v42H29z", hole: "M41 14h18v18H41z", body: "M16 36h68v59H16z" },
  { paint: GREEN, bow: "M19 2h62L50 54z", hole: "M37 12h26L50 34z", body: "M6 38h88L50 97z" },
] as const;

export const LOCK_COLOURS: readonly number[] = LOCKS.map(({ paint }) => Number.parseInt(paint.main.slice(1), 16));

export const KEY_PICTURES: readonly string[] = LOCKS.map(({ paint, bow, hole }) =>
  svgOf(`<g transform="translate(50 50) rotate(-45) scale(.97) translate(-50 -50)">
    ${shape("M43 36h14v64l-7 7-7-7v-2H26V87h9v-7h-9V70h17z", GOLD)}${line("M52 58v38", GOLD.light, 3)}
    ${shape(bow + hole, paint, 3.5)}${line(hole, paint.light, 2)}${shape("M39 47h22v8H39z", paint)}</g>`),
);

export const PADLOCK_PICTURES: readonly string[] = LOCKS.map(({ paint, body }) =>
  svgOf(`${line("M32 46V27a18 18 0 0 1 36 0v19", GOLD.dark, 17)}${line("M32 46V27a18 18 0 0 1 36 0v19", "#ffd977", 10)}
    ${line(body, paint.dark, 9)}<path d="${body}" fill="${paint.main}" stroke="${paint.light}" stroke-width="3"/>
    <path d="M46 61a8 8 0 1 1 8 0l2 14H44z" fill="#fff6dc"/>`),
);

function stick(x: number, width: number, paint: Paint): string {
  const band = (y: number): string => shape(`M${x} ${y}h${width}v8h${-width}z`, GOLD, 2.5);
  const [middle, half] = [x + width / 2, width * 0.26];
  return `${shape(`M${x} 30h${width}v66h${-width}z`, paint)}${line(`M${x + 5} 46v33`, paint.light, 2.5)}${band(33)}${band(85)}
    <path d="M${middle} ${63 - half * 1.4}l${half} ${half * 1.4}-${half} ${half * 1.4}-${half}-${half * 1.4}z" fill="${GOLD.light}"/>`;
}

/** The pairs differ in colour and in their number of sticks. Every fuse ends near the top left corner. */
export const FIRECRACKER_PICTURES: readonly string[] = [
  stick(32, 36, RED),
  stick(26, 24, PLUM) + stick(50, 24, PLUM),
  stick(23, 18, BLUE) + stick(41, 18, BLUE) + stick(59, 18, BLUE),
].map((sticks) =>
  svgOf(`<g transform="translate(52 52) rotate(-32) scale(.9) translate(-50 -54)">
    ${line("M50 32c0-12 10-12 2-26", "#4a2f1c", 6)}${line("M50 32c0-12 10-12 2-26", "#e9cf9a", 2.5)}${sticks}</g>`),
);

/** A bowl of rice on a tag, in the colour of each seat at the table. */
export const ORDER_PICTURES: readonly string[] = [RED, BLUE, GREEN].map((paint) =>
  svgOf(`${shape(circle(50, 50, 45), { ...paint, dark: "#fff6dc" }, 7)}
    <path d="M22 49h56c0 14-8 22-17 25v5H39v-5c-9-3-17-11-17-25z" fill="#fff6dc"/>
    <path d="M27 45c0-22 38-22 38 0z" fill="#fff"/>${line("M50 42l22-24M58 44l22-18", "#ffd977", 4.5)}`),
);

export const PEARL_PICTURE: string = svgOf(`<radialGradient id="a" cx=".38" cy=".32" r=".75">
  <stop stop-color="#fff"/><stop offset=".45" stop-color="#ffeedd"/><stop offset=".85" stop-color="#e2a9b4"/>
  <stop offset="1" stop-color="#ffe1c4"/></radialGradient><circle cx="50" cy="50" r="46" fill="url(#a)"/>
  <ellipse cx="36" cy="30" rx="12" ry="8" fill="#fff" transform="rotate(-35 36 30)"/>`);

/** On the board a lantern is drawn by sprite.frag, which keeps it sharp and lets it sway. */
export const LANTERN_PICTURE: string = svgOf(`<radialGradient id="a" cy=".55"><stop stop-color="#ffe08a"/>
  <stop offset=".5" stop-color="#ff7a2e"/><stop offset="1" stop-color="#d41f1a"/></radialGradient>
  ${line("M50 76v20M44 84v11M56 84v11", GOLD.main, 4)}${shape("M35 4h30v12H35zM37 68h26v12H37z", GOLD, 2)}
  <ellipse cx="50" cy="42" rx="42" ry="31" fill="url(#a)"/>
  ${line("M50 11c-16 12-16 50 0 62 16-12 16-50 0-62-38 10-38 52 0 62 38-10 38-52 0-62", "#ffd97788", 1.6)}`);

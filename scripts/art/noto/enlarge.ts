// Multiplies an icon's coordinates, so that they can be rounded to whole numbers, which compress far better.
import { element } from "../svg.ts";

const NUMBER = /-?(?:\d*\.\d+|\d+)(?:e-?\d+)?/g;
const LENGTH_ATTRIBUTE = / (cx|cy|r|rx|ry|stroke-width)="([^"]*)"/g;

/** Of an arc's seven numbers, these are its rotation and its two flags. */
const ARC_NON_LENGTHS = [2, 3, 4];

function enlargedPath(d: string, factor: number): string {
  return d.replace(/([a-df-z])([^a-df-z]*)/gi, (_, command: string, text: string) => {
    const isLength = (i: number): boolean => command.toLowerCase() !== "a" || !ARC_NON_LENGTHS.includes(i % 7);
    return command + (text.match(NUMBER) ?? []).map((n, i) => (isLength(i) ? Number(n) * factor : n)).join(" ");
  });
}

function enlargedShape(tag: string, factor: number): string {
  return tag
    .replace(LENGTH_ATTRIBUTE, (_, name: string, value: string) => ` ${name}="${Number(value) * factor}"`)
    .replace(/ d="([^"]*)"/, (_, d: string) => ` d="${enlargedPath(d, factor)}"`)
    .replace(/ transform="([^"]*)"/, ` transform="scale(${factor}) $1 scale(${1 / factor})"`);
}

function enlargedGradient(tag: string, factor: number): string {
  if (!tag.includes("userSpaceOnUse")) return tag;
  const hasTransform = tag.includes("gradientTransform");
  return hasTransform
    ? tag.replace('gradientTransform="', `$&scale(${factor}) `)
    : tag.replace(" ", ` gradientTransform="scale(${factor})" `);
}

export function enlarged(body: string, factor: number): string {
  const shapes = body.replace(/<(\w+)[^>]*>/g, (tag, name: string) => {
    if (/^(linear|radial)Gradient$/.test(name)) return enlargedGradient(tag, factor);
    if (/^(path|circle|ellipse|g|defs|stop|clipPath|use)$/.test(name)) return enlargedShape(tag, factor);
    throw new Error(`Can't enlarge an icon with a <${name}>.`);
  });
  // A stroke that names no width is one unit wide, and that must grow too.
  return body.includes(' stroke="') ? element("g", { "stroke-width": factor }, shapes) : shapes;
}

// Colours in the form that the shaders take: red, green and blue from 0 to 1.

export type Rgb = readonly [number, number, number];

export function rgb(hex: number): Rgb {
  return [(hex >> 16) / 255, ((hex >> 8) & 255) / 255, (hex & 255) / 255];
}

export function blend(from: Rgb, to: Rgb, part: number): Rgb {
  const rest = 1 - part;
  return [from[0] * rest + to[0] * part, from[1] * rest + to[1] * part, from[2] * rest + to[2] * part];
}

function chroma(colour: Rgb): number {
  return Math.max(colour[0], colour[1], colour[2]) - Math.min(colour[0], colour[1], colour[2]);
}

/** Like `blend`, but it restores the saturation, so that two opposite hues do not pass through grey. */
export function blendVivid(from: Rgb, to: Rgb, part: number): Rgb {
  const mixed = blend(from, to, part);
  const wanted = chroma(from) + (chroma(to) - chroma(from)) * part;
  const grey = (mixed[0] + mixed[1] + mixed[2]) / 3;
  return blend([grey, grey, grey], mixed, Math.min(2.2, wanted / Math.max(chroma(mixed), 0.001)));
}

export const GOLD = rgb(0xffc247);
export const RED = rgb(0xf2332b);
export const HINT = rgb(0x14c8e8);
export const WHITE = rgb(0xffffff);

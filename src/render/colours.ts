// Colours as the shaders take them.

export type Rgb = readonly [number, number, number];

export function rgb(hex: number): Rgb {
  return [(hex >> 16) / 255, ((hex >> 8) & 255) / 255, (hex & 255) / 255];
}

export function blend(from: Rgb, to: Rgb, part: number): Rgb {
  const channel = (index: number): number => from[index] + (to[index] - from[index]) * part;
  return [channel(0), channel(1), channel(2)];
}

/** Like `blend`, but two opposite hues don't meet in grey. */
export function blendVivid(from: Rgb, to: Rgb, part: number): Rgb {
  const chroma = (colour: Rgb): number => Math.max(...colour) - Math.min(...colour);
  const mixed = blend(from, to, part);
  const wanted = chroma(from) + (chroma(to) - chroma(from)) * part;
  const grey = (mixed[0] + mixed[1] + mixed[2]) / 3;
  return blend([grey, grey, grey], mixed, Math.min(2.2, wanted / Math.max(chroma(mixed), 0.001)));
}

export const GOLD = rgb(0xffc247);
export const RED = rgb(0xf2332b);
export const HINT = rgb(0x14c8e8);
export const WHITE = rgb(0xffffff);

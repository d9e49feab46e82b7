// Colours as the shaders take them.

export type Rgb = readonly [number, number, number];

export function rgb(hex: number): Rgb {
  return [(hex >> 16) / 255, ((hex >> 8) & 255) / 255, (hex & 255) / 255];
}

export function blend(from: Rgb, to: Rgb, part: number): Rgb {
  const channel = (index: number): number => from[index] + (to[index] - from[index]) * part;
  return [channel(0), channel(1), channel(2)];
}

export const GOLD = rgb(0xffc247);
export const RED = rgb(0xf2332b);
export const HINT = rgb(0x14c8e8);
export const WHITE = rgb(0xffffff);

// What a colour looks like with full colour vision and with the two kinds of red-green blindness.
export type Triple = readonly [number, number, number];

type Matrix = readonly [Triple, Triple, Triple];

export const VISIONS = ["normal", "protanopia", "deuteranopia"] as const;

export type Vision = (typeof VISIONS)[number];

// Machado, Oliveira and Fernandes (2009) at severity 1, for linear RGB.
const SIMULATIONS: Readonly<Record<Vision, Matrix>> = {
  normal: [
    [1, 0, 0],
    [0, 1, 0],
    [0, 0, 1],
  ],
  protanopia: [
    [0.152286, 1.052583, -0.204868],
    [0.114503, 0.786281, 0.099216],
    [-0.003882, -0.048116, 1.051998],
  ],
  deuteranopia: [
    [0.367322, 0.860646, -0.227968],
    [0.280085, 0.672501, 0.047413],
    [-0.01182, 0.04294, 0.968881],
  ],
};

// The two steps of Ottosson's Oklab, with a cube root between them.
const RGB_TO_CONES: Matrix = [
  [0.4122214708, 0.5363325363, 0.0514459929],
  [0.2119034982, 0.6806995451, 0.1073969566],
  [0.0883024619, 0.2817188376, 0.6299787005],
];
const CONES_TO_OKLAB: Matrix = [
  [0.2104542553, 0.793617785, -0.0040720468],
  [1.9779984951, -2.428592205, 0.4505937099],
  [0.0259040371, 0.7827717662, -0.808675766],
];

function times(matrix: Matrix, [a, b, c]: Triple, finish: (value: number) => number = (value) => value): Triple {
  const row = ([x, y, z]: Triple): number => finish(x * a + y * b + z * c);
  return [row(matrix[0]), row(matrix[1]), row(matrix[2])];
}

/** From an sRGB byte to light between 0 and 1. */
export function linearLight(byte: number): number {
  const value = byte / 255;
  return value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4;
}

export function simulated(linearRgb: Triple, vision: Vision): Triple {
  return times(SIMULATIONS[vision], linearRgb, (value) => Math.min(1, Math.max(0, value)));
}

export function oklab(linearRgb: Triple): Triple {
  return times(CONES_TO_OKLAB, times(RGB_TO_CONES, linearRgb, Math.cbrt));
}

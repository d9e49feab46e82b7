// Where each sight lies on a wide and on an upright screen, and the painting of those that have arrived.
import type { SightName } from "../../../content/lakeside.ts";
import type { Sights } from "../../frame.ts";
import { type Brush, placed } from "../brush.ts";
import { sceneUnit, WATERLINE } from "../mountains.ts";
import { bridge, fair, strollers, teahouse, tower, village } from "./buildings.ts";
import { dragon } from "./dragon.ts";
import { cranes, skein, willow } from "./living.ts";
import { boat, driftingLamps, junk, lotus, people } from "./water.ts";

/**
 * `x` is a part of the way from the middle to the side. `y` counts from the waterline, where 1 is the foot of the
 * screen. `size` is in the scene's units, and a negative one mirrors the picture.
 */
type Place = readonly [x: number, y: number, size: number];

type Part = Readonly<{
  sight: SightName;
  paint(brush: Brush): void;
  wide: Place;
  upright: Place;
  /** Set on the part that stands for its sight: a circle round it, in the part's own coordinates. */
  focus?: readonly [x: number, y: number, radius: number];
}>;

const BRIDGE = { wide: [0, 0, 0.17], upright: [0, 0, 0.125] } as const;

/** From back to front. */
const PARTS: readonly Part[] = [
  { sight: "cranes", paint: skein, wide: [0.77, -3.42, 0.1], upright: [0.5, -3.47, 0.11] },
  { sight: "dragon", paint: dragon, wide: [-0.64, -2.4, 0.26], upright: [0, -0.76, 0.19], focus: [0.42, -0.08, 0.62] },
  { sight: "cranes", paint: cranes, wide: [0.6, -2.1, 0.085], upright: [0.76, -0.86, 0.065], focus: [0, -0.1, 1.15] },
  { sight: "tower", paint: tower, wide: [-0.7, 0, 0.2], upright: [-0.78, 0, 0.185], focus: [0, -1.05, 0.72] },
  { sight: "village", paint: village, wide: [0.59, 0, 0.21], upright: [0.72, 0, 0.17], focus: [0.3, -0.33, 0.62] },
  { sight: "fair", paint: fair, wide: [0.33, 0, 0.19], upright: [0.4, 0, 0.15], focus: [0, -0.48, 0.76] },
  { sight: "fair", paint: fair, wide: [-0.32, 0, -0.17], upright: [-0.36, 0, -0.14] },
  {
    sight: "teahouse",
    paint: teahouse,
    wide: [-0.51, 0, 0.14],
    upright: [-0.66, 0, 0.11],
    focus: [-0.05, -0.42, 1.08],
  },
  { sight: "willows", paint: willow, wide: [-0.235, 0, 0.115], upright: [-0.33, 0, 0.085], focus: [0.08, -0.48, 0.68] },
  { sight: "willows", paint: willow, wide: [0.235, 0, -0.1], upright: [0.34, 0, -0.08] },
  { sight: "bridge", paint: bridge, ...BRIDGE, focus: [0, -0.2, 0.92] },
  { sight: "people", paint: strollers, ...BRIDGE },
  { sight: "lotus", paint: driftingLamps, wide: [0, 0.2, 0.4], upright: [0, 0.18, 0.38] },
  { sight: "boat", paint: boat, wide: [-0.3, 0.4, 0.062], upright: [-0.42, 0.3, 0.068], focus: [-0.05, -0.22, 1.25] },
  { sight: "junk", paint: junk, wide: [0.42, 0.58, 0.105], upright: [0.36, 0.5, 0.095], focus: [0, -0.6, 1.15] },
  {
    sight: "people",
    paint: people,
    wide: [-0.48, 0.88, 0.09],
    upright: [-0.24, 0.78, 0.088],
    focus: [0.05, -0.45, 1.1],
  },
  { sight: "lotus", paint: lotus, wide: [0.2, 0.88, 0.07], upright: [0.3, 0.9, 0.075], focus: [-0.05, -0.25, 0.95] },
];

/** The half-width of a 16:9 screen and of a phone in the scene's units, and the one at which the layouts change over. */
const EDGES = { wide: 0.89, upright: 0.385, between: 0.56 } as const;
const LARGEST_SCALE = 1.1;

/** The part's place in the scene's units. `edge` and `bottom` are as in mountains.ts. */
function placeOf(part: Part, edge: number, bottom: number): Place {
  const layout = edge < EDGES.between ? "upright" : "wide";
  const [x, y, size] = part[layout];
  // A tablet's lake is shallower than a phone's, so what floats on it has less room.
  const room = layout === "upright" && y > 0 ? Math.min(1, Math.sqrt(bottom / 0.33)) : 1;
  return [x * edge, y * bottom, size * room * Math.min(LARGEST_SCALE, edge / EDGES[layout])];
}

export function mainPartOf(name: SightName): Required<Part> {
  const main = PARTS.find((part): part is Required<Part> => part.sight === name && part.focus !== undefined);
  if (!main) throw new Error(`The sight ${name} has no part with a focus.`);
  return main;
}

/** A circle round the sight on a screen of this size, in its pixels. */
export function spotOf(name: SightName, width: number, height: number): { x: number; y: number; radius: number } {
  const part = mainPartOf(name);
  const unit = sceneUnit(width, height);
  const [x, y, size] = placeOf(part, width / 2 / unit, (height * (1 - WATERLINE)) / unit);
  const [focusX, focusY, radius] = part.focus;
  return {
    x: width / 2 + (x + focusX * size) * unit,
    y: height * WATERLINE + (y + focusY * size) * unit,
    radius: radius * size * unit,
  };
}

/** Each sight also lights this part of the lanterns that rise into the sky. */
const LANTERNS_PER_SIGHT = 0.025;

export function sightsOf(arrived: readonly SightName[]): Sights {
  return {
    lanterns: arrived.length * LANTERNS_PER_SIGHT,
    paint(brush, edge, bottom): void {
      for (const part of PARTS.filter(({ sight }) => arrived.includes(sight))) {
        const [x, y, size] = placeOf(part, edge, bottom);
        placed(brush, x, y, Math.abs(size), () => {
          brush.scale(Math.sign(size), 1);
          part.paint(brush);
        });
      }
    },
  };
}

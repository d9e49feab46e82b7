// Writes SVG elements and minified SVG documents.
import { optimize } from "svgo";

export type Attributes = Readonly<Record<string, string | number>>;

export type Point = readonly [x: number, y: number];

const NO_ARCS = { threshold: 0, tolerance: 0 };

export function element(name: string, attributes: Attributes, ...children: string[]): string {
  const written = Object.entries(attributes).map(([key, value]) => ` ${key}="${value}"`);
  return `<${name}${written.join("")}>${children.join("")}</${name}>`;
}

export function filled(d: string, fill: string): string {
  return element("path", { d, fill });
}

export function stroked(d: string, stroke: string, width: number): string {
  const rounded = { "stroke-linecap": "round", "stroke-linejoin": "round" };
  return element("path", { d, fill: "none", stroke, "stroke-width": width, ...rounded });
}

export function disc([cx, cy]: Point, r: number, fill: string): string {
  return element("circle", { cx, cy, r, fill });
}

export function transformed(transform: string, ...children: string[]): string {
  return element("g", { transform }, ...children);
}

/** `decimals` is how many digits a coordinate keeps after the point. */
export function svgDocument(width: number, height: number, decimals: number, body: string): string {
  const root = element("svg", { xmlns: "http://www.w3.org/2000/svg", viewBox: `0 0 ${width} ${height}` }, body);
  // Rounding these as coarsely as coordinates would visibly resize shapes and change their shading.
  const fine = { floatPrecision: 3 };
  const overrides = {
    cleanupNumericValues: { floatPrecision: 2 },
    convertTransform: fine,
    // At whole units, swapping a curve for the nearest line or arc leaves visible corners.
    convertPathData: { floatPrecision: decimals, straightCurves: false, convertToQ: false, makeArcs: NO_ARCS },
    mergePaths: { floatPrecision: decimals },
  };
  return optimize(root, { multipass: true, plugins: [{ name: "preset-default", params: { overrides } }] }).data;
}

export function oval([cx, cy]: Point, rx: number, ry: number, fill: string): string {
  return element("ellipse", { cx, cy, rx, ry, fill });
}

export function faded(opacity: number, ...children: string[]): string {
  return element("g", { opacity }, ...children);
}

/** A colour at a place from 0 to 1 along a gradient. */
export type Stop = readonly [offset: number, colour: string, opacity?: number];

function stopElements(stops: readonly Stop[]): string[] {
  return stops.map(([offset, colour, opacity = 1]) =>
    element("stop", { offset, "stop-color": colour, "stop-opacity": opacity }),
  );
}

/** Defines the paint `url(#id)`, which runs from the top of a shape to its bottom, or from left to right. */
export function linearGradient(id: string, stops: readonly Stop[], direction: "down" | "across" = "down"): string {
  return element("linearGradient", { id, ...(direction === "down" && { x2: 0, y2: 1 }) }, ...stopElements(stops));
}

/** Defines the paint `url(#id)`, a light that fades from the middle of a shape to nothing at its edge. */
export function glowGradient(id: string, colour: string, opacity: number): string {
  const stops: Stop[] = [
    [0, colour, opacity],
    [0.45, colour, opacity * 0.4],
    [1, colour, 0],
  ];
  return element("radialGradient", { id }, ...stopElements(stops));
}

/** Shows the children only inside the path. `id` must be new to the document. */
export function clipped(id: string, d: string, ...children: string[]): string {
  const outline = element("clipPath", { id }, element("path", { d }));
  return outline + element("g", { "clip-path": `url(#${id})` }, ...children);
}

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

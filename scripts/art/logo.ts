// The brush-written 连连看 of the main menu, and the favicon.
import { BRUSH, glyphOutline } from "./glyphs.ts";
import { element, filled, svgDocument } from "./svg.ts";

export function logo(): string {
  const d = [
    glyphOutline(BRUSH, "连", [60, 60, 560, 520]),
    glyphOutline(BRUSH, "连", [640, 160, 460, 440]),
    glyphOutline(BRUSH, "看", [1100, 40, 540, 600]),
  ].join("");
  return svgDocument(1800, 760, 0, filled(d, "#ffe6a8"));
}

export function icon(): string {
  return svgDocument(
    128,
    128,
    0,
    element("rect", { width: 128, height: 128, rx: 20, fill: "#f7f0dc" }) +
      filled(glyphOutline(BRUSH, "连", [14, 14, 100, 100]), "#c4261d"),
  );
}

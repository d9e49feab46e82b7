// A thumbnail of a board's shape.
import type { JSX } from "preact";

const COLOURS: Readonly<Record<string, string>> = {
  "#": "#70778c",
  "*": "#8fd4ff",
  "~": "#c058b0",
  "^": "#ff8a2a",
  a: "#ff8a76",
  b: "#8fc4ff",
  c: "#8ee8a8",
  A: "#e0322b",
  B: "#2668e0",
  C: "#169a4e",
  x: "#ff4a3a",
  y: "#b455e6",
  z: "#4a88ff",
};

/** `rows` are marked as in a level's map. */
export function ShapePicture({ rows }: { rows: readonly string[] }): JSX.Element {
  const squares = (mark: string): string =>
    rows.flatMap((line, y) => [...line].map((cell, x) => (cell === mark ? `M${x} ${y}h.84v.84h-.84z` : ""))).join("");
  const marks = [...new Set(rows.join(""))].filter((mark) => mark !== ".");
  return (
    <svg class="shape" viewBox={`0 0 ${rows[0].length} ${rows.length}`} aria-hidden="true">
      {marks.map((mark) => (
        // Later waves are fainter.
        <path
          key={mark}
          d={squares(mark)}
          fill={COLOURS[mark] ?? "currentColor"}
          opacity={1 / (1 + (Number(mark) || 0))}
        />
      ))}
    </svg>
  );
}

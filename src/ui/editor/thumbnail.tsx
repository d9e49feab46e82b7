// A small picture of a board, with a colour for each face.
import type { JSX } from "preact";
import { FACE_SYMBOLS } from "../../rules/index.ts";
import type { Rows } from "./painting.ts";

const PLAIN: Readonly<Record<string, string>> = { "?": "#fbf3df", "#": "#70778c", ".": "#262a48" };

/** In degrees. Steps of this size keep the hues of any few faces far apart. */
const GOLDEN_ANGLE = 137.5;

export function Thumbnail({ rows }: { rows: Rows }): JSX.Element {
  const squares = (symbol: string): string =>
    rows
      .flatMap((line, y) =>
        [...line].map((cell, x) => (cell === symbol ? `M${x + 0.07} ${y + 0.07}h.86v.86h-.86z` : "")),
      )
      .join("");
  return (
    <svg class="board-thumbnail" viewBox={`0 0 ${rows[0].length} ${rows.length}`} aria-hidden="true">
      {[...new Set(rows.join(""))].map((symbol) => (
        <path
          key={symbol}
          d={squares(symbol)}
          fill={PLAIN[symbol] ?? `hsl(${FACE_SYMBOLS.indexOf(symbol) * GOLDEN_ANGLE} 80% 68%)`}
        />
      ))}
    </svg>
  );
}

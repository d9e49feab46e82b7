// The icon of a shift: one arrow for each part of the board that slides.
import type { JSX } from "preact";
import { type Direction, SHIFTS, type Shift, type Span } from "../../rules/index.ts";

const CENTRES: Record<Span, number> = { first: 6, all: 12, second: 18 };
const DEGREES: Record<Direction, number> = { up: 0, right: 90, down: 180, left: 270 };

export function ShiftIcon({ shift, turned }: { shift: Shift; turned?: boolean }): JSX.Element {
  const pulls = SHIFTS[shift];
  const scale = Math.min(1.7, 0.45 + 1 / pulls.length);
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true" style={{ transform: turned ? "rotate(90deg)" : "none" }}>
      {pulls.length === 0 && <rect x="7" y="7" width="10" height="10" rx="2" />}
      {pulls.map(({ rows, cols, direction }) => (
        <path
          key={direction}
          d="M0 4V-4M-3.5-.5 0-4 3.5-.5"
          stroke-width={1.9 / scale}
          transform={`translate(${CENTRES[cols]} ${CENTRES[rows]}) rotate(${DEGREES[direction]}) scale(${scale})`}
        />
      ))}
    </svg>
  );
}

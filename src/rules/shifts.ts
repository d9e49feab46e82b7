// The 13 shifts. A shift is the way that tiles slide after a removal.

export type Direction = "up" | "down" | "left" | "right";

/** All the rows or columns, or one half of them. Of n rows or columns, the first half has ⌊n/2⌋. */
export type Span = "all" | "first" | "second";

/** The tiles in one part of the board slide one way, and stay in that part. */
export type Pull = Readonly<{ rows: Span; cols: Span; direction: Direction }>;

const whole = (direction: Direction): Pull[] => [{ rows: "all", cols: "all", direction }];

const topAndBottom = (top: Direction, bottom: Direction): Pull[] => [
  { rows: "first", cols: "all", direction: top },
  { rows: "second", cols: "all", direction: bottom },
];

const leftAndRight = (left: Direction, right: Direction): Pull[] => [
  { rows: "all", cols: "first", direction: left },
  { rows: "all", cols: "second", direction: right },
];

/** The pulls of a shift are applied in order, and repeated until nothing moves. */
export const SHIFTS = {
  none: [],
  down: whole("down"),
  up: whole("up"),
  left: whole("left"),
  right: whole("right"),
  "split-rows": topAndBottom("up", "down"),
  "split-cols": leftAndRight("left", "right"),
  "merge-rows": topAndBottom("down", "up"),
  "merge-cols": leftAndRight("right", "left"),
  "shear-rows": topAndBottom("left", "right"),
  "shear-cols": leftAndRight("down", "up"),
  outward: [...topAndBottom("up", "down"), ...leftAndRight("left", "right")],
  inward: [...topAndBottom("down", "up"), ...leftAndRight("right", "left")],
} as const satisfies Record<string, readonly Pull[]>;

export type Shift = keyof typeof SHIFTS;

export const SHIFT_NAMES = Object.keys(SHIFTS) as readonly Shift[];

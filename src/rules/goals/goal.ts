// What a goal consists of. Its state is plain data that a board carries, and its rule is a function of that state.
import type { Board, Cell, Pair } from "../board.ts";
import type { Draft, Move } from "../move.ts";
import type { Random } from "../random.ts";
import type { Shift } from "../shifts.ts";

/** The faces that belong to goals, in the order of their colours. They are the last six, and no theme draws them. */
export const KEY_FACES: readonly number[] = [56, 57, 58];
export const FIRECRACKER_FACES: readonly number[] = [59, 60, 61];
export const GOAL_FACES: readonly number[] = [...KEY_FACES, ...FIRECRACKER_FACES];

/** `places` are those of the tiles that are still under the lock. `face` is that of its keys. */
export type Lock = Readonly<{ face: number; places: readonly number[]; open: boolean }>;

/** `moves` is how many are left to link the pair with this face, that move included. */
export type Fuse = Readonly<{ face: number; moves: number; state: "lit" | "burst" | "burnt" }>;

export const GUESTS_AT_A_TABLE = 3;

export type Order = Readonly<{ face: number; served: boolean }>;

export type GoalStates = Readonly<{
  /** `places` are those of the lanterns that are still on the board. */
  lanterns: Readonly<{ places: readonly number[]; total: number }>;
  keys: Readonly<{ locks: readonly Lock[] }>;
  /** Each fuse is dealt `spareMoves` longer than the dealer's own solution needs. */
  firecrackers: Readonly<{ fuses: readonly Fuse[]; spareMoves: number }>;
  /** `table` holds the orders of the guests who are here now. */
  orders: Readonly<{ table: readonly Order[]; served: number; guests: number }>;
  chain: Readonly<{ hits: number; reached: boolean }>;
}>;

export type GoalName = keyof GoalStates;
export type Goals = Partial<GoalStates>;

export type GoalEvent =
  /** The lantern slid from `from` to the edge, which it reached `at` that cell. */
  | { type: "lanternFreed"; from: Cell; at: Cell; left: number }
  | { type: "lockOpened"; face: number; keys: Cell[]; cells: Cell[] }
  /** `pairs` went with it. */
  | { type: "firecrackerBurst"; cells: Cell[]; pairs: number }
  /** Raised after each move that leaves a fuse with only a few. */
  | { type: "fuseRanLow"; moves: number }
  | { type: "fuseBurntDown"; cells: Cell[]; costMs: number }
  | { type: "orderServed"; face: number; cells: Cell[]; left: number }
  /** Raised for each hit that brings a chain nearer to its goal, until `left` is 0. */
  | { type: "pearlStrung"; left: number };

/** A move that is being worked out. The pairs have gone and the tiles have slid, and a goal may change the draft further. */
export type Turn = Readonly<{
  before: Board;
  /** The move, and after it the pairs that went with it. */
  pairs: readonly Pair[];
  shift: Shift;
  draft: Draft;
  /** A goal adds the places, as they were before the move, of the pieces other than tiles that it takes away. */
  departed: number[];
  events: GoalEvent[];
}>;

/** `pairsLeft` is infinite while more tiles are to come. */
export type Prospects = Readonly<{ combo: number; pairsLeft: number }>;

export type GoalVerdict = "met" | "open" | "missed";

/** A goal gives only the parts that it needs. Those that return `Goals` return the goal's own next state. */
export type Goal = Readonly<{
  /** Board text has a lantern as a wall and a lock as ice. This turns them into what they are. */
  mark?(board: Board): void;
  /** Runs when tiles have been dealt or added. */
  afterDeal?(board: Board, random: Random): Goals;
  /** Fits the goal to the dealer's solution, given the face that each of its moves removes. */
  fitTo?(faces: readonly number[]): Goals;
  /** The tiles that the goal wants gone soonest. Hints and the simulated player work towards them. */
  targets?(board: Board, shift: Shift): number[];
  /** The pairs that go together with a move, and need no link. */
  blast?(board: Board, move: Move): Pair[];
  afterMove?(turn: Turn): Goals;
  afterHit?(combo: number, events: GoalEvent[]): Goals;
  /** Whether the board is to be refilled now. */
  wantsTiles?: boolean;
  /** A goal without a verdict only changes how the board is cleared. */
  verdict?(prospects: Prospects): GoalVerdict;
}>;

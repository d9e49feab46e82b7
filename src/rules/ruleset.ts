// The interface through which the systems, the dealer, the solver and the bot learn which moves are legal and what
// each one does. The link rule, in link/, is the default, and the push rule is in push/.
//
// Three things hold under every ruleset, and the callers rely on them. A move removes two tiles with the same face.
// A frozen tile takes no part in a move. Apart from that, whether a move is legal depends only on which cells are
// occupied, which lets the dealer play a board first and choose its faces as it goes. Goals bend these
// a little, and the optional parts of a ruleset say how.
import type { Board, Cell } from "./board.ts";
import type { Move, Plan } from "./move.ts";
import type { Shift } from "./shifts.ts";

/** A move as cells: its two tiles and, if the first of them is dragged, the cell where it is let go. */
export type MoveEnds = { from: Cell; to: Cell; draggedTo?: Cell };

/** The line that is drawn between the two tiles of a move. `corners` are in order, starting at `from`. */
export type Link = MoveEnds & { corners: Cell[] };

/**
 * Why two equal tiles can't be removed: the best route has too many turns, the `fence` cells are in the way, or the
 * tiles don't see each other.
 */
export type Obstruction = { reason: "tooManyTurns"; route: Link } | { reason: "shutIn" | "outOfSight"; fence: Cell[] };

/**
 * A tile is dragged and let go. `partner` is the equal tile that it is to go with, by the cell which that one had
 * before the drag. A drag without a partner is a miss, and moves nothing.
 */
export type Drag = { type: "drag"; from: Cell; to: Cell; partner?: Cell };

/** One thing that a player does to make a move. It has the shape of a player's command, so the bot can send it. */
export type Gesture = { type: "press"; cell: Cell } | Drag;

/** Answers many questions about one board quickly, from whatever the ruleset has worked out in advance. */
export type MoveFinder = {
  /**
   * Every move that would remove the two different tiles at these places, in a fixed order. It does not check that
   * their faces are equal or that they are free of ice.
   */
  between(first: number, second: number): readonly Move[];
  /** How many corners the path of a legal move has. The bot is slower to notice a move with more of them. */
  turns(move: Move): number;
  /**
   * A legal move that can't spoil a clearable board, so that the solver need try no other, or null if none is known.
   * `groups` holds the places of each face's tiles.
   */
  safeMove(groups: readonly (readonly number[])[], shift: Shift): Move | null;
  /** Carries the finder over to the board after a move. Call it for every place that was emptied or filled. */
  update(board: Board, place: number): void;
};

export type Ruleset = Readonly<{
  /** The legal moves, each once and in a fixed order, up to a limit of `most`. */
  legalMoves(board: Board, most?: number): Move[];
  moveFinder(board: Board): MoveFinder;
  /** What a move does to the board. It does not check the move, since bombs and free links remove any equal pair. */
  plan(board: Board, move: Move, shift: Shift): Plan;
  /** A region number for each place. Tiles in different regions can never be removed together, however play goes. */
  regions(board: Board): number[];
  /** The line to draw for a move, from its first tile to its second. */
  path(board: Board, move: Move): Link;
  /** What to show a player who has pressed two equal tiles that can't be removed. */
  explainRefusal(board: Board, from: Cell, to: Cell): Obstruction;
  /** What a player does to make the move, in order. */
  gestures(board: Board, move: Move): Gesture[];
  /** How good each move is to suggest, as when it serves the board's goals. The solver tries the best first. */
  appealOn?(board: Board, shift: Shift): (move: Move) => number;
  /** The most positions that one search may visit, where that is fewer than the solver's own budget. */
  mostNodes?: number;
  /** Whether the tiles with this face keep their places in a deal or a reshuffle. */
  isPinned?(face: number): boolean;
  /** Like `plan`, but reads only pinned faces and removes only the move's two tiles. The dealer plays with it. */
  planBlind?(board: Board, move: Move, shift: Shift): Plan;
}>;

// The player's hand under the push rule. It holds a tile while a finger or the keys move it, which concerns only the
// picture. The board hears of it when the tile is let go, as one `drag` input.
import type { Point } from "../../layout/camera.ts";
import { sameCell } from "../../layout/camera.ts";
import { pickCell } from "../../layout/motion.ts";
import type { Intent } from "../../model/preferences.ts";
import type { BoardView } from "../../model/view.ts";
import type { Cell, Heading, Move } from "../../rules/index.ts";
import { cellAt, HEADINGS, headingBetween, placeOf, strideOf } from "../../rules/index.ts";
import { focusBoard } from "../../ui/focus.ts";
import type { HeldTile } from "../../ui/state.ts";
import type { BoardPresenter } from "../presentation/board-presenter.ts";
import type { Session } from "../session/session.ts";
import { type Grip, landingOf, movesOf, type Offset, offsetsOf, pulled, shownPlace, stepped } from "./grip.ts";
import { HandPicture } from "./hand-picture.ts";

/** In cells. A finger that never gets this far from where it came down has only pressed the tile. */
const LEAST_DRAG = 0.3;

/** As rows down and columns across on screen. */
const ARROWS: Readonly<Partial<Record<Intent, Heading>>> = { up: [-1, 0], down: [1, 0], left: [0, -1], right: [0, 1] };

/** `choosing` is after the tile was let go in sight of several equal ones. */
type Holder = { by: "pointer"; from: Point; dragged: boolean } | { by: "keys" } | { by: "choosing" };

export class Hand {
  readonly #presenter: BoardPresenter;
  readonly #session: Session;
  readonly #picture = new HandPicture();
  #hold: { grip: Grip; holder: Holder; revision: number } | null = null;

  constructor(presenter: BoardPresenter, session: Session) {
    this.#presenter = presenter;
    this.#session = session;
  }

  /** A change of the board, such as an undo, takes the tile out of the hand. */
  get #held(): { grip: Grip; holder: Holder } | null {
    return this.#hold?.revision === this.#presenter.board.status.revision ? this.#hold : null;
  }

  /** What the page tells of the tile in the hand. A finger's drag is left to the picture. */
  get state(): HeldTile | null {
    const held = this.#held;
    if (!held || held.holder.by === "pointer") return null;
    const { grip, holder } = held;
    return {
      at: cellAt(grip.board, landingOf(grip)),
      partners: movesOf(grip).map(([, partner]) => cellAt(grip.board, shownPlace(grip, partner))),
      choosing: holder.by === "choosing",
    };
  }

  /** Whether tiles are drawn away from their cells. */
  get isMoving(): boolean {
    return Boolean(this.#held?.grip.cells);
  }

  /** The board's view with the held tile and its run moved, and with its lines of sight. */
  shownView(view: BoardView, nowMs: number, reducedMotion: boolean): BoardView {
    const held = this.#held;
    // A tile that has only been pressed has no lines of sight yet.
    const looks = held && (held.holder.by !== "pointer" || held.holder.dragged);
    const hold = held && { grip: held.grip, looks: Boolean(looks), choosing: held.holder.by === "choosing" };
    return this.#picture.drawnInto(view, hold, this.#presenter.board, nowMs, reducedMotion);
  }

  /** Whether a press here concerns the hand. Elsewhere, a finger may pan the board. */
  reaches(point: Point): boolean {
    const cell = this.#cellAt(point);
    return (
      this.#held?.holder.by === "choosing" ||
      this.#presenter.board.view().tiles.some((tile) => sameCell(tile.cell, cell))
    );
  }

  /** A finger or the mouse has come down. */
  press(point: Point): void {
    const held = this.#held;
    const cell = this.#cellAt(point);
    if (!cell) return;
    if (held?.holder.by === "choosing") this.#finish(held.grip, this.#moveWith(held.grip, cell));
    else this.#pickUp(cell, { by: "pointer", from: point, dragged: false });
  }

  /** Returns whether the pointer holds a tile, so that it should not pan the board. */
  drag(point: Point): boolean {
    const held = this.#held;
    const camera = this.#presenter.camera.settled;
    if (held?.holder.by !== "pointer" || !camera) return false;
    const { grip, holder } = held;
    const pull = this.#onBoard((point.y - holder.from.y) / camera.cell, (point.x - holder.from.x) / camera.cell);
    const next = pulled(grip, pull);
    holder.dragged ||= Math.hypot(pull.rows, pull.cols) >= LEAST_DRAG;
    // The tile stays right under the finger, except when it changes between its row and its column.
    this.#moveTo(next, grip.cells > 0 && Math.abs(next.heading[0]) !== Math.abs(grip.heading[0]));
    return true;
  }

  /** The pointer has come up. If it was `cancelled`, as by a second finger, the tiles only slide back. */
  release(cancelled: boolean): void {
    const held = this.#held;
    if (held?.holder.by !== "pointer") return;
    if (cancelled || !held.holder.dragged) this.putBack();
    else this.#letGo(held.grip);
  }

  /** A key or a gamepad's button. Returns whether the hand has used it. Any other use of the board empties the hand. */
  follow(intent: Intent): boolean {
    const held = this.#held;
    const { cursor } = this.#presenter;
    const arrow = ARROWS[intent];
    if (intent === "select" && (!held || held.holder.by === "pointer")) this.#pickUp(cursor.cell, { by: "keys" });
    else if (!held || held.holder.by === "pointer" || intent === "zoomIn" || intent === "zoomOut") return false;
    else if (arrow) this.#followArrow(held.grip, arrow, held.holder.by === "choosing");
    else if (intent === "select" && held.holder.by === "keys") this.#letGo(held.grip);
    else if (intent === "select") this.#finish(held.grip, this.#moveUnderCursor(held.grip));
    else {
      if (intent === "back") this.#finish(held.grip, undefined);
      this.putBack();
      return intent === "back";
    }
    cursor.moveTo(cursor.cell);
    focusBoard();
    return true;
  }

  /** Lets the tiles slide back. The tile stays selected. */
  putBack(): void {
    const held = this.#held;
    if (held && held.holder.by !== "pointer") this.#presenter.cursor.cell = cellAt(held.grip.board, held.grip.place);
    this.#picture.glide(offsetsOf(held?.grip ?? null), new Map(), this.#presenter.board, this.#session.nowMs, true);
    this.#hold = null;
  }

  /** A tile is picked where the hand has put it, but not where a hint makes it lean. */
  #cellAt(point: Point): Cell | null {
    const { camera, board } = this.#presenter;
    const { nowMs } = this.#session;
    const view = this.shownView({ ...board.view(), paths: [] }, nowMs, false);
    return camera.settled && pickCell(camera.settled, view, nowMs, point);
  }

  /** A board that is turned on screen has its rows across. */
  #onBoard(down: number, across: number): Offset {
    return this.#presenter.camera.settled?.turned ? { rows: -across, cols: down } : { rows: down, cols: across };
  }

  /** Presses the tile, which may complete a pair, and holds it if it is then selected. A free link needs no drag. */
  #pickUp(cell: Cell, holder: Holder): void {
    const { board, seat } = this.#presenter;
    this.putBack();
    this.#session.play(seat, { type: "press", cell });
    const selected = board.view().tiles.some((tile) => tile.selectedAtMs !== null && sameCell(tile.cell, cell));
    if (!selected || board.status.freeLink) return;
    const position = board.position().board;
    const grip = { board: position, place: placeOf(position, cell), heading: HEADINGS[0], cells: 0 };
    this.#hold = { grip, holder, revision: board.status.revision };
  }

  #moveTo(grip: Grip, glides: boolean): void {
    const hold = this.#hold;
    if (!hold) return;
    if (glides) this.#picture.glide(offsetsOf(hold.grip), offsetsOf(grip), this.#presenter.board, this.#session.nowMs);
    hold.grip = grip;
  }

  /** An arrow moves the tile or, during a choice, moves the cursor to the partner that lies that way. */
  #followArrow(grip: Grip, [down, across]: Heading, choosing: boolean): void {
    const { board } = grip;
    const { cursor } = this.#presenter;
    const { rows, cols } = this.#onBoard(down, across);
    const heading: Heading = [rows, cols];
    if (choosing) {
      const partners = movesOf(grip).map(([, partner]) => shownPlace(grip, partner));
      const strideTo = (place: number): number => strideOf(board, headingBetween(board, landingOf(grip), place));
      const partner = partners.find((place) => strideTo(place) === strideOf(board, heading));
      if (partner !== undefined) cursor.cell = cellAt(board, partner);
      return;
    }
    const next = stepped(grip, heading);
    if (!next) return;
    this.#moveTo(next, true);
    cursor.cell = cellAt(board, landingOf(next));
  }

  #moveWith(grip: Grip, partner: Cell): Move | undefined {
    return movesOf(grip).find((move) => sameCell(cellAt(grip.board, move[1]), partner));
  }

  #moveUnderCursor(grip: Grip): Move | undefined {
    const { cell } = this.#presenter.cursor;
    return movesOf(grip).find((move) => sameCell(cellAt(grip.board, shownPlace(grip, move[1])), cell));
  }

  #letGo(grip: Grip): void {
    const moves = movesOf(grip);
    if (moves.length < 2 || !this.#hold) {
      this.#finish(grip, moves.at(0));
      return;
    }
    this.#moveTo({ ...grip, cells: Math.round(grip.cells) }, true);
    this.#hold.holder = { by: "choosing" };
    this.#presenter.cursor.cell = cellAt(grip.board, shownPlace(grip, moves[0][1]));
  }

  /** Tells the board of the drag. Without a move, that is a miss, and the tiles spring back. */
  #finish(grip: Grip, move: Move | undefined): void {
    const { board, seat, cursor } = this.#presenter;
    const [from, to] = [grip.place, landingOf(grip)].map((place) => cellAt(grip.board, place));
    if (!move) {
      const byKeys = this.#held?.holder.by === "keys";
      this.putBack();
      // A tile that never left its cell has not missed. Keys put it down, and after a finger it stays selected.
      if (!sameCell(from, to)) this.#session.play(seat, { type: "drag", from, to });
      else if (byKeys) this.#session.play(seat, { type: "press", cell: { row: -1, col: -1 } });
      return;
    }
    const { ruleset, shift } = board.position();
    const { origins } = ruleset.plan(grip.board, move, shift);
    this.#hold = null;
    cursor.cell = to;
    this.#session.play(seat, { type: "drag", from, to, partner: cellAt(grip.board, move[1]) });
    this.#picture.shortenSlides(board.view(), origins, offsetsOf(grip));
  }
}

// Draws the hand into a board's view: the moved run, its lines of sight, and the glide of tiles that change their way.
import { sameCell } from "../../layout/camera.ts";
import type { BoardSimulation } from "../../match/board/board-simulation.ts";
import { type BoardView, type Movement, SLIDE_MS } from "../../model/view.ts";
import type { Cell, Plan } from "../../rules/index.ts";
import { cellAt, gapAhead, HEADINGS, headingBetween, placeOf } from "../../rules/index.ts";
import { type Grip, landingOf, movesOf, type Offset, offsetsOf, shownPlace } from "./grip.ts";

/** `looks` is whether the lines of sight are shown. */
export type Hold = Readonly<{ grip: Grip; looks: boolean; choosing: boolean }>;

/** A miss takes longer than a slide, so that the eye can follow the tiles home. */
const SPRING_BACK_MS = 280;

/** A hinted run leans this many cells towards where it should go, once in every `periodMs`. */
const LEAN = { cells: 0.28, periodMs: 1100 } as const;

/** Effects of this age are past their entrance. */
const STEADY = { bornMs: -1000, durationMs: Infinity } as const;

/** A slide that never starts keeps its tile at the offset. */
function heldAt(offset: Offset): Movement {
  return { kind: "slide", ...offset, startMs: Infinity, durationMs: 1 };
}

/** A bright line to each equal tile in sight, and a faint one to each side, as far as the view goes. */
function linesOfSight(grip: Grip): BoardView["paths"] {
  const { board, heading } = grip;
  const landing = landingOf(grip);
  const start = cellAt(board, landing);
  const partners = movesOf(grip).map(([, partner]) => cellAt(board, shownPlace(grip, partner)));
  const across = HEADINGS.filter(([down]) => grip.cells === 0 || (down === 0) !== (heading[0] === 0));
  const ends = across.flatMap((side): Cell[] => {
    const gap = gapAhead(board, landing, side);
    const end = { row: start.row + side[0] * (gap + 1), col: start.col + side[1] * (gap + 1) };
    return gap === 0 || partners.some((partner) => sameCell(partner, end)) ? [] : [end];
  });
  return [...ends, ...partners].map((end) => ({
    kind: "sight",
    points: [start, end],
    tier: partners.includes(end) ? 1 : 0,
    ...STEADY,
  }));
}

/** The run that a hint's drag would move, part of the way there. With reduced motion it leans without swaying. */
function leaningGrip({ paths }: BoardView, simulation: BoardSimulation, nowMs: number, still: boolean): Grip | null {
  const hint = paths.find(({ kind }) => kind === "hint");
  if (!hint?.draggedTo) return null;
  const { board } = simulation.position();
  const place = placeOf(board, hint.points[0]);
  const heading = headingBetween(board, place, placeOf(board, hint.draggedTo));
  const wave = still ? 1 : Math.max(0, Math.sin((2 * Math.PI * Math.max(0, nowMs - hint.bornMs)) / LEAN.periodMs));
  return { board, place, heading, cells: LEAN.cells * wave ** 2 };
}

export class HandPicture {
  /** Each belongs to the tile at `place`, for as long as the board is at that `revision`. */
  #glides: { place: number; revision: number; movement: Movement }[] = [];
  /** What to draw in place of some of the board's own slides. */
  readonly #shortened = new WeakMap<Movement, Movement>();

  /**
   * The board slides each pushed tile from its old cell, as a replay should show it. Under the hand it has already come
   * `offsets` of the way, by its old place. `origins` gives that for each new place.
   */
  shortenSlides(view: BoardView, origins: Plan["origins"], offsets: ReadonlyMap<number, Offset>): void {
    for (const { cell, movements } of view.tiles) {
      const [slide, offset] = [movements.at(-1), offsets.get(origins.get(placeOf(view, cell)) ?? -1)];
      if (slide?.kind !== "slide" || !offset) continue;
      this.#shortened.set(slide, { ...slide, rows: slide.rows + offset.rows, cols: slide.cols + offset.cols });
    }
  }

  /** Tiles whose offsets jump from `before` to `after` are drawn gliding there instead. Both are by place. */
  glide(
    before: ReadonlyMap<number, Offset>,
    after: ReadonlyMap<number, Offset>,
    { status: { revision } }: BoardSimulation,
    startMs: number,
    springsBack = false,
  ): void {
    const durationMs = springsBack ? SPRING_BACK_MS : SLIDE_MS;
    for (const place of new Set([...before.keys(), ...after.keys()])) {
      const jump = (axis: keyof Offset): number => (before.get(place)?.[axis] ?? 0) - (after.get(place)?.[axis] ?? 0);
      const movement = { kind: "slide", rows: jump("rows"), cols: jump("cols"), startMs, durationMs } as const;
      if (movement.rows !== 0 || movement.cols !== 0) this.#glides.push({ place, revision, movement });
    }
  }

  /** Returns the same view if the hand adds nothing, since the renderer rebuilds a board whose view is new. */
  drawnInto(
    view: BoardView,
    hold: Hold | null,
    board: BoardSimulation,
    nowMs: number,
    reducedMotion: boolean,
  ): BoardView {
    this.#glides = this.#glides.filter(
      ({ revision, movement }) => revision === board.status.revision && nowMs < movement.startMs + movement.durationMs,
    );
    const offsets = offsetsOf(hold?.grip ?? leaningGrip(view, board, nowMs, reducedMotion));
    const slides = view.tiles.some(({ movements }) => movements.length > 0);
    if (!hold?.looks && !slides && offsets.size === 0 && this.#glides.length === 0) return view;
    const tiles = view.tiles.map((tile) => {
      const place = placeOf(view, tile.cell);
      const offset = offsets.get(place);
      const glides = this.#glides.flatMap((glide) => (glide.place === place ? [glide.movement] : []));
      const own = tile.movements.map((movement) => this.#shortened.get(movement) ?? movement);
      const movements = [...own, ...glides, ...(offset ? [heldAt(offset)] : [])];
      return movements.length > 0 ? { ...tile, movements } : tile;
    });
    if (!hold?.looks) return { ...view, tiles };
    const cells = movesOf(hold.grip).map(([, partner]) => cellAt(view, partner));
    return {
      ...view,
      tiles,
      // During a choice, only the partners may glow.
      paths: [...view.paths.filter(({ kind }) => !hold.choosing || kind !== "hint"), ...linesOfSight(hold.grip)],
      // A spot dims all the other tiles, which leaves only the choice. The press that began the drag may have been refused.
      marks: [
        ...view.marks.filter(({ kind }) => kind !== "shake"),
        { kind: hold.choosing ? "spot" : "shine", cells, ...STEADY },
      ],
    };
  }
}

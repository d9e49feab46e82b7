// The invisible grid over the canvas: what a screen reader reads. It holds the settled state, never the animation.
// biome-ignore-all lint/a11y/useSemanticElements: a table's cells can't be made to match the drawn ones exactly.
// biome-ignore-all lint/a11y/useFocusableInteractive: the grid holds the focus, and names its cell by aria-activedescendant.

import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { type Camera, gridBox, screenGrid, toBoardCell, toScreenCell } from "../../layout/camera.ts";
import type { BoardView, Cell, TileView } from "../../model/view.ts";
import { type Ui, useUi } from "../context.ts";
import { faceName } from "../face-name.ts";
import type { BoardState } from "../state.ts";
import { GOAL_PARTS } from "./goal-parts.ts";

const idOf = ({ row, col }: Cell): string => `cell-${row}-${col}`;

function tileName(ui: Ui, tile: TileView): string {
  const { t } = ui;
  if (!tile.face) return t("cell.veiled");
  const name = faceName(ui, tile.face.picture) ?? t("cell.tile", { symbol: tile.face.symbol });
  return tile.frozen ? t("cell.frozen", { face: name }) : name;
}

/** The face and its place on screen, as in "Panda, row 2, column 5". */
export function describeTile(ui: Ui, { view, camera }: BoardState, cell: Cell): string {
  const tile = view.tiles.find((candidate) => idOf(candidate.cell) === idOf(cell));
  const { row, col } = camera ? toScreenCell(camera, cell) : cell;
  return ui.t("cell.at", { what: tile ? tileName(ui, tile) : ui.t("cell.empty"), row: row + 1, col: col + 1 });
}

type Content = TileView | "wall" | "empty";

type DrawnRow = Readonly<{ contents: readonly Content[]; cells: readonly JSX.Element[]; element: JSX.Element }>;

/** What goals add to a cell is not compared. */
function saysTheSame(first: Content, second: Content): boolean {
  if (typeof first === "string" || typeof second === "string") return first === second;
  return (
    first.face?.symbol === second.face?.symbol &&
    first.face?.picture === second.face?.picture &&
    first.frozen === second.frozen &&
    first.veiled === second.veiled &&
    first.selectedAtMs === second.selectedAtMs
  );
}

type Drawing = Readonly<{ ui: Ui; view: BoardView; camera: Camera; covered: boolean; prefix: string }>;

/** `at` is on screen. */
function gridCell({ ui, view, camera, covered, prefix }: Drawing, at: Cell, content: Content): JSX.Element {
  const { t } = ui;
  const cell = toBoardCell(camera, at);
  const id = idOf(cell);
  const [tile, ground] = typeof content === "string" ? [undefined, content] : [content, "empty" as const];
  const ofGoals = view.goals && !covered ? GOAL_PARTS.get()?.describeGoalCell(ui, view, cell, tile) : undefined;
  const what = ofGoals?.what ?? (!tile ? t(`cell.${ground}`) : covered ? t("cell.covered") : tileName(ui, tile));
  return (
    <div
      key={id}
      id={prefix + id}
      role="gridcell"
      aria-label={t("cell.at", { what, row: at.row + 1, col: at.col + 1 })}
      aria-selected={tile !== undefined && tile.selectedAtMs !== null}
      data-cell={!tile ? ground : tile.frozen ? "frozen" : tile.veiled ? "veiled" : "tile"}
      data-face={covered ? undefined : tile?.face?.symbol}
      {...ofGoals?.attributes}
    />
  );
}

/** What lies in each cell, by rows as they are on screen. */
function contentsOf(view: BoardView, camera: Camera): Content[][] {
  const { rows, cols } = screenGrid(camera);
  const contents = Array.from({ length: rows }, () => new Array<Content>(cols).fill("empty"));
  function put(cell: Cell, content: Content): void {
    const { row, col } = toScreenCell(camera, cell);
    contents[row][col] = content;
  }
  for (const wall of view.walls) put(wall.cell, "wall");
  for (const tile of view.tiles) put(tile.cell, tile);
  return contents;
}

/** Preact does not compare an element again if it is the very same object, so only what has changed is made anew. */
function updatedRow(drawing: Drawing, row: number, contents: readonly Content[], before?: DrawnRow): DrawnRow {
  if (before?.contents === contents) return before;
  const holds = (col: number): boolean => before !== undefined && saysTheSame(contents[col], before.contents[col]);
  if (before && contents.every((_, col) => holds(col))) return { ...before, contents };
  const cells = contents.map((content, col) =>
    before && holds(col) ? before.cells[col] : gridCell(drawing, { row, col }, content),
  );
  const element = (
    <div key={row} role="row">
      {cells}
    </div>
  );
  return { contents, cells, element };
}

function Grid({ board, camera }: { board: BoardState; camera: Camera }): JSX.Element {
  const ui = useUi();
  const { seat, view, cursor } = board;
  // A large grid is built in steps under the dealing page. Its cells get their faces at once, to save rendering them twice.
  const covered = board.covered && board.cellsLaid === null;
  const cellsLaid = board.cellsLaid ?? Infinity;
  const { game, faces, language, pages } = ui.state;
  const prefix = seat > 0 ? "rival-" : "";
  const contents = useMemo(() => contentsOf(view, camera), [view, camera.turned]);
  const drawn = useMemo(
    (): DrawnRow[] => [],
    [game?.setup, view.goals && view, camera.turned, covered, faces, language, GOAL_PARTS.get()],
  );
  function rowAt(row: number): JSX.Element {
    drawn[row] = updatedRow({ ui, view, camera, covered, prefix }, row, contents[row], drawn[row]);
    return drawn[row].element;
  }
  const { rows, cols } = screenGrid(camera);
  const { x, y, width, height } = gridBox(camera);
  return (
    <div
      role="grid"
      aria-label={seat > 0 ? ui.t("versus.rivalBoard") : ui.t("hud.board")}
      aria-activedescendant={prefix + idOf(cursor)}
      tabIndex={pages.length > 0 ? -1 : 0}
      style={{ left: `${x}px`, top: `${y}px`, width: `${width}px`, height: `${height}px` }}
    >
      {Array.from({ length: rows }, (_, row) => (row * cols < cellsLaid ? rowAt(row) : <div key={row} role="row" />))}
    </div>
  );
}

export function BoardArea({ board }: { board: BoardState }): JSX.Element {
  return (
    <div class="board-area" data-board-surface={board.seat}>
      {board.camera && <Grid board={board} camera={board.camera} />}
    </div>
  );
}

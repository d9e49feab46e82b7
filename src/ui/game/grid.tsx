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

/** Caches each row's element, because Preact does not compare an element again if it is the very same object. */
function cachedRows(
  ui: Ui,
  view: BoardView,
  camera: Camera,
  covered: boolean,
  prefix: string,
): (row: number) => JSX.Element {
  const { t } = ui;
  const tiles = new Map(view.tiles.map((tile) => [idOf(tile.cell), tile]));
  const walls = new Set(view.walls.map((wall) => idOf(wall.cell)));

  function gridCell(row: number, col: number): JSX.Element {
    const cell = toBoardCell(camera, { row, col });
    const id = idOf(cell);
    const tile = tiles.get(id);
    const ground = walls.has(id) ? "wall" : "empty";
    const ofGoals = view.goals && !covered ? GOAL_PARTS.get()?.describeGoalCell(ui, view, cell, tile) : undefined;
    const what = ofGoals?.what ?? (!tile ? t(`cell.${ground}`) : covered ? t("cell.covered") : tileName(ui, tile));
    return (
      <div
        key={id}
        id={prefix + id}
        role="gridcell"
        aria-label={t("cell.at", { what, row: row + 1, col: col + 1 })}
        aria-selected={tile !== undefined && tile.selectedAtMs !== null}
        data-cell={!tile ? ground : tile.frozen ? "frozen" : tile.veiled ? "veiled" : "tile"}
        data-face={covered ? undefined : tile?.face?.symbol}
        {...ofGoals?.attributes}
      />
    );
  }

  const cache: JSX.Element[] = [];
  return (row) => {
    cache[row] ??= (
      <div key={row} role="row">
        {Array.from({ length: screenGrid(camera).cols }, (_, col) => gridCell(row, col))}
      </div>
    );
    return cache[row];
  };
}

function Grid({ board, camera }: { board: BoardState; camera: Camera }): JSX.Element {
  const ui = useUi();
  const { seat, view, cursor } = board;
  // A large grid is built in steps under the dealing page. Its cells get their faces at once, to save rendering them twice.
  const covered = board.covered && board.cellsLaid === null;
  const cellsLaid = board.cellsLaid ?? Infinity;
  const { faces, language, pages } = ui.state;
  const prefix = seat > 0 ? "rival-" : "";
  const rowAt = useMemo(
    () => cachedRows(ui, view, camera, covered, prefix),
    [view, camera.turned, covered, faces, language, GOAL_PARTS.get()],
  );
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

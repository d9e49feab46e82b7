// Decides when a board's instances can be drawn again unchanged. Hits, hints and slides need no rebuilding as they
// play, because the shaders animate them from their age.
import { sameCell } from "../../layout/camera.ts";
import type { BoardView, Piece } from "../../model/view.ts";
import type { BoardFrame } from "../frame.ts";
import { loneSlideOf, PRESS_MS } from "./tiles.ts";

const isMoving = ({ movements }: Piece): boolean => movements.length > 0;
const movesByScript = (piece: Piece): boolean => isMoving(piece) && !loneSlideOf(piece);

export function hasMovingTiles({ walls, tiles, marks }: BoardView): boolean {
  return walls.some(isMoving) || tiles.some(isMoving) || marks.some(({ kind }) => kind === "shake");
}

/** Whether time alone changes the instances of tiles, or of the markers on a refused path. */
export function isAnimating({ view, nowMs }: BoardFrame): boolean {
  return (
    view.walls.some(movesByScript) ||
    view.tiles.some(movesByScript) ||
    view.marks.some(({ kind }) => kind !== "shine" && kind !== "point") ||
    // What a goal lays on a tile is a sprite, which has to be moved along with it.
    (view.goals !== undefined && hasMovingTiles(view)) ||
    view.goalEffects.length > 0 ||
    view.glimpses > 0 ||
    view.paths.some(({ kind }) => kind === "refusal") ||
    view.tiles.some(({ selectedAtMs }) => selectedAtMs !== null && nowMs < selectedAtMs + PRESS_MS)
  );
}

/**
 * Every command and event produces a new `view`, so that comparison covers most of the HUD too. Only `clockStands`
 * can change with no event, when an hourglass runs out.
 */
export function sameApartFromCursor(before: BoardFrame, now: BoardFrame): boolean {
  return (
    before.view === now.view &&
    before.camera === now.camera &&
    before.covered === now.covered &&
    before.hud.clockStands === now.hud.clockStands &&
    sameCell(before.hover, now.hover)
  );
}

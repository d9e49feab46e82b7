// Decides when a board's instances can be drawn again unchanged. Hits need no rebuilding as they play, because the
// shaders animate their ribbons, particles, waves and scores from their age.
import { sameCell } from "../../layout/camera.ts";
import type { BoardView, Piece } from "../../model/view.ts";
import type { BoardFrame } from "../frame.ts";
import { PRESS_MS } from "./tiles.ts";

const isMoving = ({ movements }: Piece): boolean => movements.length > 0;

export function hasMovingTiles({ walls, tiles, marks }: BoardView): boolean {
  return walls.some(isMoving) || tiles.some(isMoving) || marks.some(({ kind }) => kind === "shake");
}

/** Whether time alone changes the instances of tiles that stay where they are, or of the markers on a refused path. */
export function isAnimating({ view, nowMs }: BoardFrame): boolean {
  return (
    view.marks.some(({ kind }) => kind !== "shine") ||
    view.goalEffects.length > 0 ||
    view.glimpses > 0 ||
    view.paths.some(({ kind }) => kind === "hint" || kind === "refusal") ||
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

// When the boards' records can be drawn again as they are. The shaders play a hit's whole show from its age.
import { sameCell } from "../../layout/camera.ts";
import type { Piece } from "../../model/view.ts";
import type { BoardFrame } from "../frame.ts";
import { PRESS_MS } from "./tiles.ts";

const travels = ({ movements }: Piece): boolean => movements.length > 0;

/** Whether time alone changes how its tiles or its turn marks look. */
export function isRestless({ view, nowMs }: BoardFrame): boolean {
  return (
    view.marks.length > 0 ||
    view.glimpses > 0 ||
    view.paths.some(({ kind }) => kind === "hint" || kind === "refusal") ||
    view.walls.some(travels) ||
    view.tiles.some((tile) => travels(tile) || (tile.selectedAtMs !== null && nowMs < tile.selectedAtMs + PRESS_MS))
  );
}

/** Every command and event makes a new view, so of the HUD only what a timer alone changes is compared. */
export function looksTheSame(before: BoardFrame, now: BoardFrame): boolean {
  return (
    before.view === now.view &&
    before.camera === now.camera &&
    before.covered === now.covered &&
    before.hud.clockStands === now.hud.clockStands &&
    sameCell(before.hover, now.hover) &&
    sameCell(before.cursor, now.cursor)
  );
}

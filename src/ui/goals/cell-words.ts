// What the accessible grid says about lanterns, keys, locks, firecrackers and ordered tiles.

import { sameCell } from "../../layout/camera.ts";
import { lanternsIn, notesOn } from "../../model/goal-notes.ts";
import type { BoardView, Cell, TileView } from "../../model/view.ts";
import type { Ui } from "../context.ts";
import { faceName } from "../face-name.ts";

/** `what` takes the place of the cell's usual name. */
export type CellWords = Readonly<{ what?: string; attributes: Readonly<Record<string, string | number | undefined>> }>;

export function describeGoalCell(ui: Ui, view: BoardView, cell: Cell, tile: TileView | undefined): CellWords {
  const { t } = ui;
  if (lanternsIn(view).some((lantern) => sameCell(lantern.cell, cell))) {
    return { what: t("goals.cell.lantern"), attributes: { "data-lantern": "" } };
  }
  if (!tile?.face) return { attributes: {} };
  const { lock, fuse, guest } = notesOn(view, tile);
  const moves = fuse?.state === "lit" ? fuse.moves : undefined;
  const attributes = { "data-lock": lock, "data-fuse": moves, "data-order": guest };
  if (lock === undefined && !fuse && guest === undefined) return { attributes };
  let what = faceName(ui, tile.face.picture) ?? "";
  if (lock !== undefined) what = t("goals.cell.locked", { face: what, key: t(`goals.faceNames.${lock}`) });
  else if (tile.frozen) what = t("cell.frozen", { face: what });
  if (fuse) what = moves ? t("goals.cell.lit", { face: what, moves }) : t("goals.cell.burnt", { face: what });
  if (guest !== undefined) what = t("goals.cell.ordered", { face: what });
  return { what, attributes };
}

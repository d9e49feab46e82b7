// What the notice says about the goals' events, on screen or to a screen reader alone.
import { sameCell } from "../../layout/camera.ts";
import type { GameEvent } from "../../model/events.ts";
import { colourOfKeys, lanternsIn, notesOn } from "../../model/goal-notes.ts";
import type { BoardView, Cell } from "../../model/view.ts";
import { FACE_SYMBOLS } from "../../rules/index.ts";
import type { Ui } from "../context.ts";
import { faceName } from "../face-name.ts";
import type { Rewording } from "../game/notice.tsx";
import type { GameState } from "../state.ts";

/** The place in the theme of the picture that a face has in this game. */
export function pictureIn({ setup }: GameState, face: number): number {
  return setup.pictures.indexOf(FACE_SYMBOLS[face]);
}

function whyBlocked({ t }: Ui, view: BoardView, cell: Cell): string | undefined {
  if (lanternsIn(view).some((lantern) => sameCell(lantern.cell, cell))) return t("goals.notices.lanternPressed");
  const tile = view.tiles.find((each) => sameCell(each.cell, cell));
  const lock = tile && notesOn(view, tile).lock;
  return lock === undefined ? undefined : t("goals.notices.lockPressed", { key: t(`goals.faceNames.${lock}`) });
}

export function rewordForGoals(ui: Ui, game: GameState, event: GameEvent): Rewording {
  const { t } = ui;
  const nameOf = (face: number): string => faceName(ui, pictureIn(game, face)) ?? "";
  const table = game.hud.goals?.orders?.table;
  switch (event.type) {
    case "pressBlocked":
      return { visible: whyBlocked(ui, game.view, event.cell) };
    case "lanternFreed":
      return { spoken: t("goals.notices.lanternFreed", { count: event.left }) };
    case "lockOpened": {
      const key = t(`goals.faceNames.${colourOfKeys(event.face)}`);
      return { spoken: t("goals.notices.lockOpened", { key, count: event.cells.length }) };
    }
    case "firecrackerBurst":
      return { spoken: t("goals.notices.burst", { count: event.pairs }) };
    case "fuseRanLow":
      return { spoken: t("goals.notices.fuseLow", { moves: event.moves }) };
    case "fuseBurntDown":
      return {
        visible:
          game.hud.clock.leftMs === null
            ? t("goals.notices.burntUntimed")
            : t("goals.notices.burnt", { seconds: event.costMs / 1000 }),
      };
    case "orderServed":
      return { spoken: t("goals.notices.served", { face: nameOf(event.face), count: event.left }) };
    case "stageBegan":
      if (!table) return {};
      return {
        visible: t("goals.notices.newGuests"),
        spoken: table.map(({ face }) => t("goals.strip.waiting", { face: nameOf(face) })).join(" "),
      };
    case "pearlStrung":
      return { spoken: event.left > 0 ? t("goals.notices.pearl", { count: event.left }) : t("goals.notices.chained") };
    default:
      return {};
  }
}

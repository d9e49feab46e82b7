// What is said in a game under the push rule: its own notices, and where a tile that the keys hold has got to.
import type { JSX } from "preact";
import { toScreenCell } from "../../layout/camera.ts";
import type { GameEvent } from "../../model/events.ts";
import type { Cell } from "../../rules/index.ts";
import { type Ui, useUi } from "../context.ts";
import type { BoardState, HeldTile } from "../state.ts";
import { describeTile } from "./grid.tsx";
import type { Rewording } from "./notice.tsx";

function placeName({ t }: Ui, { camera }: BoardState, cell: Cell): string {
  const { row, col } = camera ? toScreenCell(camera, cell) : cell;
  return t("push.place", { row: row + 1, col: col + 1 });
}

function reword(ui: Ui, board: BoardState, event: GameEvent): Rewording {
  const { t } = ui;
  if (event.type === "pairRefused" && event.reason === "outOfSight") return { visible: t("push.outOfSight") };
  if (event.type === "pairRefused" && event.reason === "missed") return { spoken: t("push.missed") };
  if (event.type !== "hintShown" || !event.draggedTo) return {};
  const [from, to] = [event.from, event.to].map((cell) => describeTile(ui, board, cell));
  return { spoken: t("push.hint", { from, place: placeName(ui, board, event.draggedTo), to }) };
}

/** The grid holds the settled board, so a screen reader learns of a held tile only from here. */
function HeldTileStatus({ board, held }: { board: BoardState; held: HeldTile }): JSX.Element {
  const ui = useUi();
  const { t } = ui;
  const partners = held.partners.map((cell) => placeName(ui, board, cell)).join("; ");
  return (
    <span class="visually-hidden">
      {t("push.held", { place: placeName(ui, board, held.at) })}{" "}
      {partners ? t("push.sees", { partners }) : t("push.seesNone")}
    </span>
  );
}

function choiceLine({ t }: Ui): string {
  return t("push.choose");
}

export const PUSH_WORDS = { reword, HeldTileStatus, choiceLine } as const;

// What belongs to the player's view of one table and to no rule: camera, cursor, hover and the latest notice.
import { type Box, type Camera, fitCamera, type Point, toBoardCell } from "../layout/camera.ts";
import { pickCell } from "../layout/motion.ts";
import type { GameEvent } from "../model/events.ts";
import type { Cell } from "../model/view.ts";
import type { GameState } from "../ui/state.ts";
import type { Table } from "./table.ts";

/** Enough pairs to tell a pace from a slow start. */
const PAIRS_BEFORE_SUGGESTING = 6;
/** A player who chains fewer of their pairs than this is missing the show. */
const FEW_CHAINED = 1 / 4;

function isWorthWords(event: GameEvent): boolean {
  if (event.type === "timeRanLow") return event.secondsLeft % 5 === 0;
  return ["pairRefused", "pressBlocked", "reshuffled", "itemRefused", "faceSpotted", "comboHit", "hintShown"].includes(
    event.type,
  );
}

export class Seat {
  readonly table: Table;
  camera: Camera | null = null;
  pointer: Point | null = null;
  cursor: Cell = { row: 0, col: 0 };
  /** The cursor shows from the first key until the next press of the pointer. */
  onKeyboard = false;
  guide: boolean;
  notice: GameState["notice"] = null;
  /** On the scenery's clock. */
  endedAtSeconds: number | null = null;
  #hits = { all: 0, chained: 0 };

  constructor(table: Table, guide: boolean) {
    this.table = table;
    this.guide = guide;
  }

  get suggestRelaxed(): boolean {
    const { all, chained } = this.#hits;
    return (this.onKeyboard && all > 0) || (all >= PAIRS_BEFORE_SUGGESTING && chained < all * FEW_CHAINED);
  }

  cellAt(point: Point): Cell | null {
    return this.camera && pickCell(this.camera, this.table.match.view(), this.table.nowMs, point);
  }

  fit(area: Box, pixelRatio: number): void {
    const camera = fitCamera(this.table.match.view(), area, pixelRatio);
    if (!this.camera) this.cursor = toBoardCell(camera, { row: 0, col: 0 });
    this.camera = camera;
  }

  hear(event: GameEvent): void {
    if (isWorthWords(event)) this.notice = { event, serial: (this.notice?.serial ?? 0) + 1 };
    if (event.type !== "comboHit") return;
    this.#hits.all++;
    if (event.count > 1) this.#hits.chained++;
  }
}

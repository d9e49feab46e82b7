// What belongs to the view of one board and to no rule: camera, cursor, lesson and the latest notice.
import type { LessonName } from "../content/campaign/level.ts";
import { LESSONS, pointedView } from "../content/lessons.ts";
import { type Box, type Point, sameCell, stepOnScreen, toBoardCell, toScreenCell } from "../layout/camera.ts";
import { pickCell } from "../layout/motion.ts";
import type { Match } from "../match/match.ts";
import type { GameEvent } from "../model/events.ts";
import type { BoardView, Cell, TileView } from "../model/view.ts";
import { isInside } from "../rules/index.ts";
import type { GameState } from "../ui/state.ts";
import type { Table } from "./table.ts";
import { Viewpoint } from "./viewpoint.ts";

/** Enough pairs to tell a pace from a slow start. */
const PAIRS_BEFORE_SUGGESTING = 6;
/** A player who chains fewer of their pairs than this is missing the show. */
const FEW_CHAINED = 1 / 4;

/** A cursor sets off this long before its press, and covers most of the way in three times `GLIDE_MS`. */
const REACH_MS = 450;
const GLIDE_MS = 55;
/** In cells. A cursor that never quite arrived would have both boards written again in every frame. */
const ARRIVED = 0.005;

const UNSPOKEN: readonly GameEvent["type"][] = [
  "tileSelected",
  "selectionCleared",
  "pairRemoved",
  "comboEnded",
  "tilesSlid",
  "veilLifted",
  "countedDown",
  "blindfoldLifted",
];

/** A screen reader is told the last ten seconds twice, not ten times. */
function isWorthWords(event: GameEvent): boolean {
  return event.type === "timeRanLow" ? event.secondsLeft % 5 === 0 : !UNSPOKEN.includes(event.type);
}

export class Seat {
  readonly table: Table;
  /** 0 for the first player. */
  readonly index: number;
  readonly viewpoint: Viewpoint;
  pointer: Point | null = null;
  cursor: Cell = { row: 0, col: 0 };
  /** The cursor shows from the first key until the next press of the pointer. */
  onKeyboard = false;
  lesson: GameState["lesson"];
  notice: GameState["notice"] = null;
  #glide: { at: Cell; nowMs: number } | null = null;
  #hits = { all: 0, chained: 0 };
  #pointed: { plain: BoardView; view: BoardView } | null = null;

  constructor(table: Table, index: number, lesson: LessonName | undefined) {
    this.table = table;
    this.index = index;
    this.viewpoint = new Viewpoint(table.matches.length === 1);
    this.lesson = lesson ? { name: lesson, step: 0 } : null;
  }

  get match(): Match {
    return this.table.matches[this.index];
  }

  get suggestRelaxed(): boolean {
    const { all, chained } = this.#hits;
    return (
      (this.onKeyboard && all >= PAIRS_BEFORE_SUGGESTING / 2) ||
      (all >= PAIRS_BEFORE_SUGGESTING && chained < all * FEW_CHAINED)
    );
  }

  /** The board as it is drawn, with a lesson's pointer. */
  get view(): BoardView {
    const plain = this.match.view();
    if (!this.lesson) return plain;
    if (this.#pointed?.plain !== plain)
      this.#pointed = { plain, view: pointedView(plain, LESSONS[this.lesson.name].at(this.lesson.step)) };
    return this.#pointed.view;
  }

  cellAt(point: Point): Cell | null {
    const { camera } = this.viewpoint;
    return camera && pickCell(camera, this.match.view(), this.table.nowMs, point);
  }

  fit(area: Box, pixelRatio: number, turn?: boolean): void {
    const first = this.viewpoint.camera === null;
    this.viewpoint.fit(this.match.view(), area, pixelRatio, this.table.nowMs, turn);
    const { camera } = this.viewpoint;
    if (camera && first) this.cursor = toBoardCell(camera, { row: camera.inset, col: camera.inset });
  }

  /** Returns whether the cursor moved. */
  moveCursor(cell: Cell | undefined): boolean {
    const moved = cell !== undefined && !sameCell(cell, this.cursor);
    this.cursor = cell ?? this.cursor;
    this.onKeyboard = true;
    this.viewpoint.follow(this.cursor, 1);
    return moved;
  }

  /** The cursor of a board that plays by itself, on its way to the next press. */
  glidingCursor(): Cell | null {
    const { nowMs, outcome } = this.table;
    const intention = this.table.intention(this.index);
    if (!intention || outcome) return null;
    const { upcoming, dueMs } = intention;
    if (upcoming?.type === "press" && dueMs - nowMs < REACH_MS && isInside(this.view, upcoming.cell))
      this.cursor = upcoming.cell;
    const from = this.#glide?.at ?? this.cursor;
    const left = Math.exp(-Math.abs(nowMs - (this.#glide?.nowMs ?? nowMs)) / GLIDE_MS);
    const eased = (axis: keyof Cell): number => {
      const away = (from[axis] - this.cursor[axis]) * left;
      return this.cursor[axis] + (Math.abs(away) < ARRIVED ? 0 : away);
    };
    this.#glide = { at: { row: eased("row"), col: eased("col") }, nowMs };
    return this.#glide.at;
  }

  stepped(down: number, across: number): Cell | undefined {
    const { camera } = this.viewpoint;
    return camera ? stepOnScreen(camera, this.cursor, down, across) : undefined;
  }

  /** The next tile as the screen is read, round to the first again. With `alike`, one with the same face in sight. */
  nextTile(alike: boolean): Cell | undefined {
    const { camera } = this.viewpoint;
    const { tiles, paths } = this.match.view();
    const hinted = paths.find((path) => path.kind === "hint")?.points;
    if (alike && hinted && sameCell(hinted[0], this.cursor)) return hinted.at(-1);
    const sample = tiles.find((tile) => sameCell(tile.cell, this.cursor))?.face;
    const wanted = (tile: TileView): boolean => !alike || !sample || tile.face?.symbol === sample.symbol;
    const rank = (cell: Cell): number => {
      const { row, col } = camera ? toScreenCell(camera, cell) : cell;
      return row * 100 + col;
    };
    const cells = tiles
      .filter(wanted)
      .map((tile) => tile.cell)
      .sort((first, second) => rank(first) - rank(second));
    return cells.find((cell) => rank(cell) > rank(this.cursor)) ?? cells.at(0);
  }

  hear(events: readonly GameEvent[]): void {
    const told = events.filter(isWorthWords);
    if (told.length > 0) this.notice = { events: told, serial: (this.notice?.serial ?? 0) + 1 };
    const { lesson } = this;
    const step = lesson && LESSONS[lesson.name].at(lesson.step);
    if (lesson && step && events.some(step.until)) this.lesson = { ...lesson, step: lesson.step + 1 };
    for (const event of events) {
      if (event.type === "hintShown" && this.onKeyboard) this.moveCursor(event.from);
      if (event.type !== "comboHit") continue;
      this.#hits.all++;
      if (event.count > 1) this.#hits.chained++;
    }
  }
}

// What belongs to the view of one board and to no rule: its camera, its cursor, its lesson and its latest notice.

import type { LessonName } from "../../content/campaign/level.ts";
import { startsWithCursor } from "../../input/devices.ts";
import type { Box, Point } from "../../layout/camera.ts";
import { toBoardCell } from "../../layout/camera.ts";
import { pickCell } from "../../layout/motion.ts";
import type { BoardSimulation } from "../../match/board/board-simulation.ts";
import type { GameEvent, MatchEvent } from "../../model/events.ts";
import { STAMPED_CHAIN } from "../../model/milestones.ts";
import type { Player } from "../../model/players.ts";
import { peopleSeats } from "../../model/players.ts";
import type { BoardView, HudView } from "../../model/view.ts";
import { gameInfo } from "../../modes/game-info.ts";
import type { BoardFrame } from "../../render/frame.ts";
import type { Cell } from "../../rules/index.ts";
import type { BoardState } from "../../ui/state.ts";
import type { Hand } from "../push/hand.ts";
import type { Session } from "../session/session.ts";
import { BoardCamera } from "./board-camera.ts";
import { BoardCursor } from "./board-cursor.ts";
import { Lesson } from "./lesson.ts";

/** This many pairs are enough to tell a player's pace from a slow start. */
const PAIRS_BEFORE_SUGGESTING = 6;
/** A player who chains a smaller part of their pairs than this is missing the show. */
const FEW_CHAINED = 1 / 4;

/** In CSS pixels. On smaller cells a gliding cursor is only a speck, which would still cost an upload in every frame. */
const LEAST_CELL_FOR_GLIDING = 12;

const EVENTS_WITHOUT_WORDS: readonly GameEvent["type"][] = [
  "tileSelected",
  "selectionCleared",
  "pairRemoved",
  "tilesSlid",
  "veilLifted",
  "countedDown",
  "blindfoldLifted",
];

/** A screen reader is told of the last ten seconds twice, not ten times. */
function needsWords(event: GameEvent): boolean {
  if (event.type === "comboEnded") return event.count >= STAMPED_CHAIN;
  return event.type === "timeRanLow" ? event.secondsLeft % 5 === 0 : !EVENTS_WITHOUT_WORDS.includes(event.type);
}

/** A board takes no press during the countdown or under a hand lock. */
function isLocked({ combat }: HudView): boolean {
  return combat.countdownMs > 0 || combat.lockMs > 0;
}

export class BoardPresenter {
  readonly seat: number;
  readonly camera: BoardCamera;
  readonly cursor: BoardCursor;
  readonly lesson: Lesson;
  /** Where the mouse is, while it is over this board. */
  pointer: Point | null = null;
  /** Set under the push rule, once its code has been downloaded. */
  hand: Hand | null = null;
  readonly #session: Session;
  readonly #kind: Player["kind"];
  #notice: BoardState["notice"] = null;
  #hits = { all: 0, chained: 0 };

  constructor(session: Session, seat: number, lesson: LessonName | null) {
    this.seat = seat;
    this.camera = new BoardCamera(session.boards.length === 1);
    this.cursor = new BoardCursor(this.camera);
    this.lesson = new Lesson(lesson);
    this.#session = session;
    const { players, devices } = gameInfo(session.setup.request);
    this.#kind = players[seat].kind;
    this.cursor.visible = startsWithCursor({ count: peopleSeats(players).length, devices }, seat);
  }

  /** It is looked up each time, since a replay replaces its boards when it seeks backwards. */
  get board(): BoardSimulation {
    return this.#session.boards[this.seat];
  }

  /** Whether to suggest Relaxed combos: to a player on the keyboard, or to one who seldom chains. */
  get wouldChainMoreRelaxed(): boolean {
    const { all, chained } = this.#hits;
    return (
      (this.cursor.visible && all >= PAIRS_BEFORE_SUGGESTING / 2) ||
      (all >= PAIRS_BEFORE_SUGGESTING && chained < all * FEW_CHAINED)
    );
  }

  /** The cell that a press at this point picks. A sliding tile is picked where it is drawn. */
  cellAt(point: Point): Cell | null {
    const { settled } = this.camera;
    return settled && pickCell(settled, this.board.view(), this.#session.nowMs, point);
  }

  fit(area: Box, pixelRatio: number, turn?: boolean): void {
    const first = this.camera.settled === null;
    const camera = this.camera.fit(this.board.view(), area, pixelRatio, this.#session.nowMs, turn);
    if (first) this.cursor.cell = toBoardCell(camera, { row: camera.inset, col: camera.inset });
  }

  showEvents(events: readonly MatchEvent[]): void {
    const worded = events.filter(needsWords);
    if (worded.length > 0) this.#notice = { events: worded, serial: (this.#notice?.serial ?? 0) + 1 };
    this.lesson.follow(events);
    for (const event of events) {
      if (event.type === "hintShown") this.hand?.putBack();
      if (event.type === "hintShown" && this.cursor.visible) this.cursor.moveTo(event.from);
      if (event.type === "hintShown") this.camera.reveal([event.from, event.to]);
      if (event.type !== "comboHit") continue;
      this.#hits.all++;
      if (event.count > 1) this.#hits.chained++;
    }
  }

  pageState(covered: boolean, cellsLaid: number | null): BoardState {
    const { seat, board, camera, cursor } = this;
    return {
      seat,
      hud: board.hud(),
      view: board.view(),
      camera: camera.settled,
      zoomable: camera.zoomable,
      covered,
      cellsLaid,
      cursor: cursor.cell,
      held: this.hand?.state ?? null,
      notice: this.#notice,
    };
  }

  frame(nowMs: number, covered: boolean, inPlay: boolean, reducedMotion: boolean): BoardFrame | null {
    const camera = this.camera.drawnAt(nowMs, reducedMotion);
    if (!camera) return null;
    const { board, pointer, hand } = this;
    const pointed = this.lesson.pointedView(board.view(), () => board.position());
    const view = hand?.shownView(pointed, nowMs, reducedMotion) ?? pointed;
    const hover = inPlay && pointer && !hand?.isMoving && !isLocked(board.hud()) ? this.cellAt(pointer) : null;
    const cursor = covered ? null : this.#drawnCursor(view, nowMs, inPlay);
    return { view, hud: board.hud(), nowMs, camera, covered, hover, cursor, ghost: this.#kind === "recording" };
  }

  #drawnCursor(view: BoardView, nowMs: number, inPlay: boolean): Cell | null {
    const session = this.#session;
    const playsItself = this.seat > 0 && (!session.live || this.#kind !== "person");
    if (!playsItself) return inPlay && this.cursor.visible ? this.cursor.cell : null;
    const shown = this.board.playing && (this.camera.settled?.cell ?? 0) >= LEAST_CELL_FOR_GLIDING;
    return shown ? this.cursor.glide(session.intentionOf(this.seat), view, nowMs) : null;
  }
}

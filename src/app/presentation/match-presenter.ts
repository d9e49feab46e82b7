// Turns a session into what the page and the canvas show of it, through one presenter for each board.

import type { Box } from "../../layout/camera.ts";
import { leadOf, standingsOf } from "../../match/standings.ts";
import { isShielded } from "../../model/combat.ts";
import type { MatchEvent } from "../../model/events.ts";
import { isGroup } from "../../model/players.ts";
import { gameInfo } from "../../modes/game-info.ts";
import type { Summary } from "../../progress/summary.ts";
import type { BoardFrame } from "../../render/frame.ts";
import type { GameState } from "../../ui/state.ts";
import { COUNT_UP_SECONDS } from "../../ui/state.ts";
import type { Stopwatch } from "../platform/time.ts";
import type { Session } from "../session/session.ts";
import { BoardPresenter } from "./board-presenter.ts";

/** The page shows little of a small view, and only these events change it. */
const SHOWN_OF_SMALL_VIEWS: readonly MatchEvent["type"][] = [
  "pairRemoved",
  "attackAnnounced",
  "attackParried",
  "attackLanded",
  "blindfoldLifted",
];

/** It is the attacker who needs to know that an attack came to nothing. */
function seatTold(event: MatchEvent): number {
  return event.type === "attackDeflected" ? (event.from ?? event.seat) : event.seat;
}

export class MatchPresenter {
  readonly session: Session;
  /** By seat. */
  readonly boards: readonly BoardPresenter[];
  /** Whether the strip that pictures the link rule is shown. A level and a match of several boards have no room for it. */
  showsGuide: boolean;
  readonly #sceneClock: Stopwatch;
  /** On the scenery's clock. */
  #endedAtMs: number | null = null;

  constructor(session: Session, sceneClock: Stopwatch, summary: Summary, guideSeen: boolean) {
    const { lessonFor, level } = gameInfo(session.setup.request);
    const lesson = session.live ? lessonFor(summary) : null;
    this.session = session;
    this.boards = session.boards.map((_, seat) => new BoardPresenter(session, seat, seat === 0 ? lesson : null));
    this.showsGuide = session.live && !guideSeen && this.boards.length === 1 && !level;
    this.#sceneClock = sceneClock;
  }

  /** The time since the game ended, or 0 while it goes on. */
  get endedSeconds(): number {
    if (!this.session.outcome) this.#endedAtMs = null;
    else this.#endedAtMs ??= this.#sceneClock.ms;
    return this.#endedAtMs === null ? 0 : (this.#sceneClock.ms - this.#endedAtMs) / 1000;
  }

  /** `areas` are by seat. Every board is turned the way that the first is, so that the deals look equal. */
  fit(areas: readonly Box[], pixelRatio: number): void {
    const [own, ...others] = this.boards;
    own.fit(areas[0], pixelRatio);
    for (const board of others) board.fit(areas[board.seat], pixelRatio, own.camera.settled?.turned);
  }

  showEvents(events: readonly MatchEvent[]): void {
    for (const board of this.boards) board.showEvents(events.filter((event) => seatTold(event) === board.seat));
  }

  /** Whether an update of the session has to be rendered. One without events may have changed anything. */
  changesPage(events: readonly MatchEvent[]): boolean {
    if (!isGroup(this.boards) || events.length === 0) return true;
    return events.some((event) => seatTold(event) === 0 || SHOWN_OF_SMALL_VIEWS.includes(event.type));
  }

  /** A text that changes whenever the passing of time alone changes what the page shows. */
  timeKey(): string {
    const replayTenths = this.session.live ? 0 : Math.floor(this.session.nowMs / 100);
    let key = `${replayTenths} ${Math.min(COUNT_UP_SECONDS, this.endedSeconds)}`;
    for (const board of this.session.boards) {
      const { clock, combat } = board.hud();
      const shownSeconds = clock.leftMs === null ? Math.floor(clock.playedMs / 1000) : Math.ceil(clock.leftMs / 1000);
      // The grid has to hide a face again when its veil falls.
      key += ` ${shownSeconds} ${Math.ceil(clock.stoppedMs / 1000)} ${combat.lockMs > 0} ${board.view().glimpses}`;
      key += ` ${isShielded(combat)}`;
    }
    return key;
  }

  pageState(covered: boolean, cellsLaid: number | null): GameState {
    const { session } = this;
    const boards = this.boards.map((board) => board.pageState(covered, cellsLaid));
    return {
      ...boards[0],
      boards,
      standings: standingsOf(session.boards),
      lead: leadOf(session.boards, 0),
      setup: session.setup,
      info: gameInfo(session.setup.request),
      outcome: session.outcome,
      guide: this.showsGuide,
      lesson: this.boards[0].lesson.progress,
      suggestRelaxed: this.boards[0].wouldChainMoreRelaxed,
      endedSeconds: this.endedSeconds,
      ...session.screenState(),
    };
  }

  /** A board is left out until its area has been measured. */
  frames(covered: boolean, inPlay: boolean, reducedMotion: boolean): BoardFrame[] {
    const { nowMs } = this.session;
    const frames: BoardFrame[] = [];
    for (const board of this.boards) {
      const frame = board.frame(nowMs, covered, inPlay, reducedMotion);
      if (frame) frames.push(frame);
    }
    return frames;
  }
}

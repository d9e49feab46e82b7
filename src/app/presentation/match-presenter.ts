// Turns a session into what the page and the canvas show of it, through one presenter for each board.

import type { Box } from "../../layout/camera.ts";
import { leadOf, standingsOf } from "../../match/standings.ts";
import { isShielded } from "../../model/combat.ts";
import type { MatchEvent } from "../../model/events.ts";
import { isGroup } from "../../model/players.ts";
import type { Settings } from "../../model/records.ts";
import { gameInfo } from "../../modes/game-info.ts";
import type { Summary } from "../../progress/summary.ts";
import type { BoardFrame } from "../../render/frame.ts";
import type { GameState } from "../../ui/state.ts";
import { FINALE_SECONDS } from "../../ui/state.ts";
import type { Stopwatch } from "../platform/time.ts";
import type { Session } from "../session/session.ts";
import { BoardPresenter } from "./board-presenter.ts";
import { Callouts } from "./callouts.ts";

/** The page shows little of a small view, and only these events change it. */
const SHOWN_OF_SMALL_VIEWS: readonly MatchEvent["type"][] = [
  "pairRemoved",
  "attackAnnounced",
  "attackParried",
  "attackLanded",
  "blindfoldLifted",
];

/** A press this soon after the last pair is the second half of a double click. */
const STRAY_PRESS_SECONDS = 0.25;

/** It is the attacker who needs to know that an attack came to nothing. */
function seatTold(event: MatchEvent): number {
  return event.type === "attackDeflected" ? (event.from ?? event.seat) : event.seat;
}

type Seen = Pick<Settings, "guideSeen" | "introductionsSeen">;

export class MatchPresenter {
  readonly session: Session;
  /** By seat. */
  readonly boards: readonly BoardPresenter[];
  /** Whether the strip that pictures the link rule is shown. A game with lessons or several boards has no room for it. */
  showsGuide: boolean;
  readonly #sceneClock: Stopwatch;
  readonly #callouts: Callouts;
  /** A hint costs nothing that counts in an unranked game without a clock or in a level, so only those remind the player of it. */
  readonly #mayNudge: boolean;
  /** On the scenery's clock. */
  #endedAtMs: number | null = null;

  constructor(session: Session, sceneClock: Stopwatch, summary: Summary, seen: Seen) {
    const { lessonFor, level, introduction } = gameInfo(session.setup.request);
    const isNew = introduction && session.boards.length === 1 && !seen.introductionsSeen?.includes(introduction);
    const lesson = session.live ? (isNew ? introduction : lessonFor(summary)) : null;
    this.session = session;
    this.boards = session.boards.map((_, seat) => new BoardPresenter(session, seat, seat === 0 ? lesson : null));
    this.showsGuide = session.live && !seen.guideSeen && this.boards.length === 1 && !level && !introduction;
    this.#sceneClock = sceneClock;
    this.#callouts = new Callouts(session.nowMs);
    const { timeLimitMs, itemPenaltyMs } = session.setup.rules;
    this.#mayNudge =
      session.live && this.boards.length === 1 && itemPenaltyMs === 0 && (timeLimitMs === null || !!level);
  }

  /** The time since the game ended, or 0 while it goes on. */
  get endedSeconds(): number {
    if (!this.session.outcome) this.#endedAtMs = null;
    else this.#endedAtMs ??= this.#sceneClock.ms;
    return this.#endedAtMs === null ? 0 : (this.#sceneClock.ms - this.#endedAtMs) / 1000;
  }

  /** Jumps to the end of a win's finale. Returns whether there was one to skip. */
  skipFinale(): boolean {
    const seconds = this.endedSeconds;
    const hasFinale = this.session.outcome === "won" && this.boards.length === 1;
    if (!hasFinale || seconds < STRAY_PRESS_SECONDS || seconds >= FINALE_SECONDS) return false;
    this.#endedAtMs = this.#sceneClock.ms - FINALE_SECONDS * 1000 - 1;
    return true;
  }

  get #nudges(): boolean {
    if (!this.#mayNudge || !this.#callouts.isIdle(this.session.nowMs)) return false;
    const [board] = this.session.boards;
    const { stock, stuck } = board.hud();
    const { paths, marks } = board.view();
    const pairIsShown = paths.some(({ kind }) => kind === "hint") || marks.some(({ kind }) => kind === "shine");
    return board.playing && !stuck && stock.hint !== 0 && !pairIsShown;
  }

  /** `areas` are by seat. Every board is turned the way that the first is, so that the deals look equal. */
  fit(areas: readonly Box[], pixelRatio: number): void {
    const [own, ...others] = this.boards;
    own.fit(areas[0], pixelRatio);
    for (const board of others) board.fit(areas[board.seat], pixelRatio, own.camera.settled?.turned);
  }

  showEvents(events: readonly MatchEvent[]): void {
    for (const board of this.boards) board.showEvents(events.filter((event) => seatTold(event) === board.seat));
    const own = events.filter(({ seat }) => seat === 0);
    this.#callouts.follow(own, this.session.nowMs);
  }

  /** Whether an update of the session has to be rendered. One without events may have changed anything. */
  changesPage(events: readonly MatchEvent[]): boolean {
    if (!isGroup(this.boards) || events.length === 0) return true;
    return events.some((event) => seatTold(event) === 0 || SHOWN_OF_SMALL_VIEWS.includes(event.type));
  }

  /** Values of which one changes whenever the passing of time alone changes what the page shows. */
  timeFacts(): unknown[] {
    const { live, nowMs, boards } = this.session;
    const replayTenths = live ? 0 : Math.floor(nowMs / 100);
    const facts: unknown[] = [
      replayTenths,
      Math.min(FINALE_SECONDS, this.endedSeconds),
      this.#callouts.at(nowMs) !== null,
      this.#nudges,
    ];
    for (const board of boards) {
      const { clock, combat } = board.hud();
      facts.push(
        Math.ceil((clock.leftMs ?? 0) / 1000),
        Math.ceil(clock.stoppedMs / 1000),
        Math.floor(clock.playedMs / 1000),
      );
      // The grid has to hide a face again when its veil falls.
      facts.push(combat.lockMs > 0, isShielded(combat), board.view().glimpses);
    }
    return facts;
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
      callout: session.outcome ? null : this.#callouts.at(session.nowMs),
      nudge: this.#nudges,
      lesson: this.boards[0].lesson.progress,
      suggestRelaxed: this.boards[0].wouldChainMoreRelaxed,
      endedSeconds: this.endedSeconds,
      ...session.screenState(),
    };
  }

  /** A board is left out until its area has been measured. */
  frames(covered: boolean, inPlay: boolean, reducedMotion: boolean): BoardFrame[] {
    const { nowMs, online } = this.session;
    const frames: BoardFrame[] = [];
    for (const board of this.boards) {
      const frame = board.frame(online?.timeOn(board.seat) ?? nowMs, covered, inPlay, reducedMotion);
      if (frame) frames.push(frame);
    }
    return frames;
  }
}

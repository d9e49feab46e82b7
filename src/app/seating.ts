// The seats at one table, and what the page and the canvas show of them.
import { DUELS } from "../content/campaign/duels.ts";
import type { LessonName } from "../content/campaign/level.ts";
import type { Box } from "../layout/camera.ts";
import { leadOf } from "../match/outcome.ts";
import type { SeatEvent } from "../model/events.ts";
import type { Setup } from "../model/game.ts";
import type { BoardFrame } from "../render/frame.ts";
import { type BoardState, COUNT_ENDS, type GameState, type Library } from "../ui/state.ts";
import { LiveGame } from "./live-game.ts";
import { Seat } from "./seat.ts";
import type { Table } from "./table.ts";

/** A level or a duel teaches until it has been passed. */
function lessonOf({ request, rules }: Setup, { campaign, duels }: Library): LessonName | undefined {
  if (request.mode === "challenge") {
    const { level, stars } = campaign[request.number - 1];
    return stars === 0 ? level.lesson : undefined;
  }
  if (request.mode !== "versus" || request.duel === null || rules.attacks.length === 0) return undefined;
  return duels[request.duel - 1].won ? undefined : DUELS[request.duel - 1].lesson;
}

export class Seating {
  readonly table: Table;
  readonly seats: readonly Seat[];
  /** The strip of links. A level and a pair of boards have no room for it. */
  guide: boolean;
  /** On the scenery's clock. */
  #endedAtSeconds: number | null = null;

  constructor(table: Table, library: Library, guideSeen: boolean) {
    const live = table instanceof LiveGame;
    const lesson = live ? lessonOf(table.setup, library) : undefined;
    this.table = table;
    this.seats = table.matches.map((_, index) => new Seat(table, index, index === 0 ? lesson : undefined));
    this.guide = live && !guideSeen && this.seats.length === 1 && table.setup.request.mode !== "challenge";
  }

  /** The second board lies the way the first does, so that the deals look equal. */
  fit(areas: readonly Box[], pixelRatio: number): void {
    const [own, rival] = this.seats;
    own.fit(areas[0], pixelRatio);
    rival?.fit(areas[1], pixelRatio, own.viewpoint.camera?.turned);
  }

  hear(events: readonly SeatEvent[]): void {
    const attacks = this.table.setup.rules.attacks.length > 0;
    // It is the attacker who needs to know that an attack came to nothing.
    const told = ({ type, seat }: SeatEvent): number => (type === "attackDeflected" && attacks ? 1 - seat : seat);
    for (const seat of this.seats) seat.hear(events.filter((event) => told(event) === seat.index));
  }

  /** Since the game ended, or 0. */
  endedSeconds(seconds: number): number {
    this.#endedAtSeconds = this.table.outcome ? (this.#endedAtSeconds ?? seconds) : null;
    return seconds - (this.#endedAtSeconds ?? seconds);
  }

  /** Changes whenever the passing of time alone changes what the HUD shows. */
  beat(seconds: number): string {
    const replayTenths = this.table instanceof LiveGame ? 0 : Math.floor(this.table.nowMs / 100);
    let beat = `${replayTenths} ${Math.min(COUNT_ENDS, this.endedSeconds(seconds))}`;
    for (const { match } of this.seats) {
      const { clock, combat } = match.hud();
      const shownSeconds = clock.leftMs === null ? Math.floor(clock.playedMs / 1000) : Math.ceil(clock.leftMs / 1000);
      // The grid has to hide a face again when its veil falls.
      beat += ` ${shownSeconds} ${Math.ceil(clock.stoppedMs / 1000)} ${combat.lockMs > 0} ${match.view().glimpses}`;
    }
    return beat;
  }

  state(covered: boolean, cellsLaid: number | null, seconds: number): GameState {
    const { table, guide, seats } = this;
    const [own, rival] = seats.map(
      ({ index, match, viewpoint: { camera, zoomable }, cursor, notice }): BoardState => ({
        seat: index,
        hud: match.hud(),
        view: match.view(),
        camera,
        zoomable,
        covered,
        cellsLaid,
        cursor,
        notice,
      }),
    );
    return {
      ...own,
      rival: rival ? { ...rival, lead: leadOf(own.hud, rival.hud) } : null,
      setup: table.setup,
      outcome: table.outcome,
      guide,
      lesson: seats[0].lesson,
      suggestRelaxed: seats[0].suggestRelaxed,
      endedSeconds: this.endedSeconds(seconds),
      ...table.extras(),
    };
  }

  frames(covered: boolean, inPlay: boolean, reducedMotion: boolean): BoardFrame[] {
    const { nowMs, setup } = this.table;
    const frames: BoardFrame[] = [];
    for (const seat of this.seats) {
      const { pointer, view, match } = seat;
      const camera = seat.viewpoint.drawnAt(nowMs, reducedMotion);
      const hover = inPlay && pointer ? seat.cellAt(pointer) : null;
      const cursor = covered ? null : (seat.glidingCursor() ?? (inPlay && seat.onKeyboard ? seat.cursor : null));
      const ghost = seat.index > 0 && setup.request.mode === "race";
      if (camera) frames.push({ view, hud: match.hud(), nowMs, camera, covered, hover, cursor, ghost });
    }
    return frames;
  }
}

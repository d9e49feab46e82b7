// An online round on screen, played or watched. Its time is the server's, so nothing suspends it.
import type { BoardSimulation } from "../../match/board/board-simulation.ts";
import type { MirroredRound } from "../../match/online/mirrored-round.ts";
import type { MatchEvent } from "../../model/events.ts";
import type { Setup } from "../../model/game.ts";
import type { PlayerInput } from "../../model/inputs.ts";
import { type Outcome, outcomeFor } from "../../model/placings.ts";
import type { Replay, Round } from "../../model/replay.ts";
import type { ClientRound } from "../../net/client-round.ts";
import { withSelection } from "../session/local-session.ts";
import type { OnlineSide, Session, SessionListener } from "../session/session.ts";

export class OnlineSession implements Session, OnlineSide {
  readonly live = true;
  readonly online: OnlineSide = this;
  readonly mirror: MirroredRound;
  readonly #round: ClientRound;
  readonly #changed: SessionListener;
  readonly watch: OnlineSide["watch"];
  /** By how much each relayed board is drawn in the past, so that its latest step plays from its beginning. */
  readonly #lagsMs: number[];

  constructor(round: ClientRound, changed: SessionListener, watch: OnlineSide["watch"]) {
    this.mirror = round.shown;
    this.#round = round;
    this.#changed = changed;
    this.watch = watch;
    this.#lagsMs = this.boards.map(() => 0);
  }

  get setup(): Setup {
    return this.mirror.setup;
  }

  get boards(): readonly BoardSimulation[] {
    return this.mirror.boards;
  }

  get nowMs(): number {
    return this.#round.nowMs;
  }

  get watching(): boolean {
    return !this.#round.end && !this.mirror.takesInput;
  }

  /** Only the server says how a round has ended. */
  get outcome(): Outcome | null {
    const { end } = this.#round;
    return end && outcomeFor(this.mirror.seating.localPlacings(end.placings), 0);
  }

  timeOn(seat: number): number {
    return Math.max(this.boards[seat].nowMs, this.nowMs - this.#lagsMs[seat]);
  }

  /** Takes the events that a message of the server has raised. */
  show(events: readonly MatchEvent[]): void {
    for (const { type, seat } of events) {
      const relayed = seat > 0 || this.mirror !== this.#round.own;
      if (relayed && type === "pairRemoved") this.#lagsMs[seat] = Math.max(0, this.nowMs - this.boards[seat].nowMs);
    }
    this.#changed(events);
  }

  replay(): Replay {
    return this.mirror.round();
  }

  round(): Round {
    return this.mirror.round();
  }

  intentionOf(): null {
    return null;
  }

  screenState(): ReturnType<Session["screenState"]> {
    return { history: null, playback: null };
  }

  catchUp(): void {
    const events = this.#round.catchUp();
    if (events.length > 0) this.#changed(events);
    // Nothing more comes from the server after the end, and the last effects have to finish.
    if (this.#round.end) for (const board of this.boards) board.advanceTo(this.nowMs);
  }

  play(_seat: number, given: PlayerInput): void {
    const input = withSelection(given, this.boards[0]);
    if (input.type === "relax" || input.type === "resign" || input.type === "undo" || input.type === "redo") return;
    this.catchUp();
    this.#changed(this.mirror.submit(input));
  }

  controlPlayback(): void {}

  setSuspended(): void {}

  save(): void {}

  close(): void {}
}

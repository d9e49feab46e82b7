// A round as one browser follows it: the server's log, the game time, and the player's own copy of the boards.
import { MirroredRound } from "../match/online/mirrored-round.ts";
import type { MatchEvent } from "../model/events.ts";
import type { LogStep, Offer, RoundLog, RoundProgress } from "../model/round-log.ts";
import type { ClientMessage, RoundEnd, ServerMessage } from "./protocol.ts";

type RoundMessage = Extract<ServerMessage, { type: "round" }>;

/** The game time is kept this far behind the server's, so that a clock which runs a little fast never gets ahead. */
const CLOCK_MARGIN_MS = 40;

export class ClientRound {
  readonly id: number;
  /** The members' ids, by the server's seats. */
  readonly members: readonly number[];
  /** The boards with the player's own first. A spectator has none. */
  readonly own: MirroredRound | null;
  /** The boards as they are on screen: `own`, or a copy with a watched board first. */
  shown: MirroredRound;
  end: RoundEnd | null = null;
  readonly #now: () => number;
  readonly #steps: LogStep[];
  #log: RoundLog;
  /** What to add to the local clock to get the game time. */
  #offsetMs = -Infinity;

  constructor(
    { id, members, log }: RoundMessage,
    me: number,
    now: () => number,
    send: (message: ClientMessage) => void,
  ) {
    const seat = members.indexOf(me);
    this.id = id;
    this.members = members;
    this.#now = now;
    this.#steps = [...log.steps];
    this.#log = { ...log, steps: this.#steps };
    this.own = seat < 0 ? null : new MirroredRound(log, seat, (entry) => send({ type: "entry", round: id, ...entry }));
    this.shown = this.own ?? new MirroredRound(log, 0, null);
    this.#learnTime(log);
  }

  /**
   * The server's game time as its quickest message has told it. That is late by the network's delay and never early,
   * so no stamp lies in the server's future, and a far player simply plays the same game a little later.
   */
  get nowMs(): number {
    return Math.max(0, this.#now() + this.#offsetMs);
  }

  /** Each of these methods returns the events of the boards that are shown. */
  catchUp(): MatchEvent[] {
    return this.#ifShown(this.own?.advanceTo(this.nowMs));
  }

  follow(progress: RoundProgress): MatchEvent[] {
    this.#learnTime(progress);
    this.#steps.push(...progress.steps);
    this.#log = { ...this.#log, ...progress, steps: this.#steps };
    const own = [...this.catchUp(), ...this.#ifShown(this.own?.follow(progress))];
    return this.shown === this.own ? own : this.shown.follow(progress);
  }

  take(offer: Offer): MatchEvent[] {
    return [...this.catchUp(), ...this.#ifShown(this.own?.take(offer))];
  }

  /** Takes the whole round as the server sends it after a gap. What was missed is not shown or heard. */
  resume({ log, offers }: RoundMessage): void {
    this.follow({ ...log, steps: log.steps.slice(this.#steps.length) });
    this.own?.sendAgain();
    for (const offer of offers) this.take(offer);
  }

  /** At the end a player sees their own board again. */
  finish(end: RoundEnd): void {
    this.end = end;
    this.own?.finish();
    this.shown = this.own ?? this.shown;
  }

  /** `seat` is one of those on screen. Nobody can look away from a board that they still have to play. */
  watch(seat: number): void {
    if (this.own?.takesInput || this.end) return;
    const serverSeat = this.shown.seating.server(seat);
    this.shown = this.own?.seating.server(0) === serverSeat ? this.own : new MirroredRound(this.#log, serverSeat, null);
  }

  #learnTime({ nowMs }: RoundProgress): void {
    this.#offsetMs = Math.max(this.#offsetMs, nowMs - CLOCK_MARGIN_MS - this.#now());
  }

  #ifShown(events: MatchEvent[] | undefined): MatchEvent[] {
    return events && this.shown === this.own ? events : [];
  }
}

// A round in a room: it gives the refereed round the real time, tells everybody what happens in it, and takes out
// players who have gone quiet.
import { RefereedRound } from "../../match/online/refereed-round.ts";
import { standingsOf } from "../../match/standings.ts";
import type { Placing } from "../../model/placings.ts";
import type { RoomOptions } from "../../model/room.ts";
import type { ClientEntry, RoundProgress } from "../../model/round-log.ts";
import { preparing } from "../../modes/dealing.ts";
import type { OnlineRequest } from "../../modes/descriptors/online.ts";
import type { RoundEnd, ServerMessage } from "../../net/protocol.ts";
import { finish } from "../../rules/index.ts";
import { type Finisher, finishersOf } from "./finishers.ts";
import type { Occupant } from "./roster.ts";

/** The countdown begins this long after the deal is sent, so that a slow connection sees all of it. */
const LEAD_IN_MS = 1000;
/** A player who is connected and does nothing for this long is out. */
const IDLE_MS = 30_000;
/** With no step to tell of, the time alone is sent this often. */
const HEARTBEAT_MS = 1000;

type Start = Readonly<{
  id: number;
  players: readonly Occupant[];
  options: RoomOptions;
  seed: string;
  now: number;
  broadcast(message: ServerMessage): void;
}>;

/** A `now` is on the room's clock, and whatever ends in `Ms` is the round's game time. */
export class RoomRound {
  readonly id: number;
  /** By seat. */
  readonly players: readonly Occupant[];
  readonly refereed: RefereedRound;
  end: RoundEnd | null = null;
  readonly #startsAt: number;
  readonly #broadcast: Start["broadcast"];
  readonly #activeAt: number[];
  /** When each player left or went quiet, if their board was still in play. */
  readonly #leftAt = new Map<Occupant, number>();
  /** How far the room has been told of the round, and when. */
  #told: { steps: number; settledMs: number; at: number };
  #toldOfEnd = false;

  constructor({ id, players, options: { board, words, attacks }, seed, now, broadcast }: Start) {
    const listed = players.map(({ name, rank }) => ({ name, rank }));
    const request: OnlineRequest = { mode: "online", seed, board, ...(words && { words }), attacks, players: listed };
    const setup = finish(preparing(request));
    const headStarts = players.map(({ headStart }) => headStart);
    this.id = id;
    this.players = players;
    // Nobody has been told of the round yet, so an offer that a head start causes waits for `stateFor`.
    let begun = false;
    this.refereed = new RefereedRound(setup, headStarts, (seat, offer) => {
      if (begun) players[seat].link?.send({ type: "offer", ...offer });
    });
    begun = true;
    this.#startsAt = now + LEAD_IN_MS;
    this.#broadcast = broadcast;
    this.#activeAt = players.map(() => this.#startsAt + setup.rules.countdownMs);
    this.#told = { steps: this.refereed.steps.length, settledMs: 0, at: now };
  }

  /** The round's placings, once all of its boards have ended and the room has been told so. */
  get placings(): Placing[] | null {
    return this.#toldOfEnd ? standingsOf(this.refereed.boards) : null;
  }

  /**
   * All that a browser needs to show the round, as far as the others know it. A player who has come back gets a fresh
   * allowance of idle time.
   */
  stateFor(reader: Occupant, now: number): ServerMessage {
    const { id, refereed, end } = this;
    const seat = this.players.indexOf(reader);
    if (seat >= 0) this.#activeAt[seat] = Math.max(this.#activeAt[seat], now);
    const log = { setup: refereed.setup, ...this.#progress(0, now) };
    const members = this.players.map((player) => player.id);
    return { type: "round", id, members, log, offers: seat < 0 ? [] : refereed.openOffers(seat), end };
  }

  enter(player: Occupant, entry: ClientEntry, now: number): void {
    const seat = this.players.indexOf(player);
    if (seat < 0) return;
    if (entry.input.type !== "take") this.#activeAt[seat] = Math.max(this.#activeAt[seat], now);
    this.refereed.enter(seat, entry, now - this.#startsAt);
  }

  stop(player: Occupant, now: number): void {
    const seat = this.players.indexOf(player);
    if (seat < 0) return;
    if (this.refereed.boards[seat].playing) this.#leftAt.set(player, player.droppedAt ?? now);
    this.refereed.stop(seat);
  }

  /** Whoever is gone at the end without having cleared their board has left too, as by closing the tab. */
  finishers(placings: readonly Placing[]): Finisher[] {
    const { players, refereed } = this;
    const absent = players.filter(
      ({ droppedAt }, seat) => droppedAt !== null && refereed.boards[seat].status.outcome !== "won",
    );
    const leftAt = new Map([...absent.map((player) => [player, player.droppedAt ?? 0] as const), ...this.#leftAt]);
    const leavers = [...leftAt].sort(([, first], [, second]) => first - second).map(([player]) => player);
    return finishersOf(players, placings, leavers);
  }

  tick(now: number): void {
    this.refereed.advanceTo(now - this.#startsAt);
    for (const [seat, player] of this.players.entries()) {
      if (player.link && now - this.#activeAt[seat] > IDLE_MS) this.stop(player, now);
    }
    this.#tell(now);
  }

  #progress(fromStep: number, now: number): RoundProgress {
    const { steps, closesMs } = this.refereed;
    const nowMs = Math.floor(now - this.#startsAt);
    const settledMs = this.#toldOfEnd ? nowMs : this.#told.settledMs;
    return { steps: steps.slice(fromStep, this.#told.steps), nowMs, settledMs, closesMs };
  }

  /** A tick's steps go out together, since sending costs the server more than playing does. */
  #tell(now: number): void {
    const { steps, settledMs, over } = this.refereed;
    const fromStep = this.#told.steps;
    if (steps.length === fromStep && now - this.#told.at < HEARTBEAT_MS && !over) return;
    this.#told = { steps: steps.length, settledMs, at: now };
    this.#toldOfEnd = over;
    this.#broadcast({ type: "progress", ...this.#progress(fromStep, now) });
  }
}

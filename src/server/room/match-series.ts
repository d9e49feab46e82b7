// The matches of a room: their rounds, the waits between those, and the scores.
import { type Placing, rankSeats } from "../../model/placings.ts";
import type { RoomOptions, RoomView } from "../../model/room.ts";
import type { ServerMessage } from "../../net/protocol.ts";
import type { Finisher } from "./finishers.ts";
import { RoomRound } from "./room-round.ts";
import type { Roster } from "./roster.ts";

const BETWEEN_ROUNDS_MS = 8000;

type Hooks = Readonly<{
  freshSeed(): string;
  broadcast(message: ServerMessage): void;
  rate(finishers: readonly Finisher[]): void;
}>;

export class MatchSeries {
  options: RoomOptions = { board: "usual", rounds: 1, attacks: true };
  phase: RoomView["phase"] = "lobby";
  /** The round that is being played, or else the latest. */
  round: RoomRound | null = null;
  /** How many rounds of the current match have begun. */
  roundsBegun = 0;
  /** When the next round starts by itself, on the room's clock. */
  startsAt: number | null = null;
  /** Once set, a match that has begun is played to its end, and no other starts. */
  closed = false;
  readonly #roster: Roster;
  readonly #hooks: Hooks;

  constructor(roster: Roster, hooks: Hooks) {
    this.#roster = roster;
    this.#hooks = hooks;
  }

  /** Ends a round that is over, and starts one that is due. Returns whether it did either. */
  moveOn(now: number): boolean {
    const placings = this.phase === "playing" && this.round?.placings;
    if (placings && this.round) this.#endRound(this.round, placings, now);
    if (placings || this.phase === "playing") return Boolean(placings);

    const { seated } = this.#roster;
    const hasPerson = seated.some(({ rank }) => rank === null);
    if (seated.length < 2 || !hasPerson) return this.#callOff();
    if (this.closed && this.phase === "lobby") return false;
    if (!seated.every(({ ready }) => ready) && now < (this.startsAt ?? Infinity)) return false;
    this.#startRound(now);
    return true;
  }

  #callOff(): boolean {
    const changes = this.phase !== "lobby" || this.startsAt !== null;
    this.phase = "lobby";
    this.startsAt = null;
    return changes;
  }

  #startRound(now: number): void {
    const { all, people, seated } = this.#roster;
    if (this.phase === "lobby") {
      this.roundsBegun = 0;
      for (const occupant of all) occupant.points = 0;
    }
    for (const person of people) {
      person.ready = false;
      person.rating &&= { ...person.rating, change: null };
    }
    this.roundsBegun++;
    this.phase = "playing";
    this.startsAt = null;
    const id = (this.round?.id ?? 0) + 1;
    const { options } = this;
    this.round = new RoomRound({
      id,
      players: seated,
      options,
      seed: this.#hooks.freshSeed(),
      now,
      broadcast: this.#hooks.broadcast,
    });
    for (const person of people) person.link?.send(this.round.stateFor(person, now));
  }

  #endRound(round: RoomRound, placings: readonly Placing[], now: number): void {
    const { players } = round;
    for (const { seat, place } of placings)
      players[seat].points += placings.filter((other) => other.place > place).length;
    const last = this.roundsBegun >= this.options.rounds;
    const overall = last ? rankSeats(players, (first, second) => second.points - first.points) : null;
    for (const { seat, place } of overall ?? []) if (place === 1 && players[seat].points > 0) players[seat].wins++;
    round.end = { placings, overall };
    this.phase = last ? "lobby" : "between";
    this.startsAt = last ? null : now + BETWEEN_ROUNDS_MS;
    this.#roster.takeTurns(placings.map(({ seat }) => players[seat]));
    this.#hooks.broadcast({ type: "end", ...round.end });
    const finishers = round.finishers(placings);
    if (finishers.length > 0) this.#hooks.rate(finishers);
  }
}

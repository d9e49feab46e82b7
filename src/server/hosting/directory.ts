// Finds or makes the room that a player asks for, in this process or another, within the limits.
import type { SeatAnswer, SeatRequest } from "../../net/door.ts";
import { NEWCOMER } from "../database/players.ts";
import type { Parts } from "../parts.ts";
import { accountOf } from "./accounts.ts";
import type { Arrival } from "./hosted-room.ts";
import { type LocalRooms, QUEUE_TOPIC, type Reservation, roomTopic } from "./local-rooms.ts";
import { type Gathering, roomsFor, shouldMove } from "./pairing.ts";

/** How often a player who is alone in a quick match looks for company. */
const REGROUP_MS = 1000;

/** `process` is null for a room of this process. */
type Queued = Gathering & Readonly<{ process: string | null }>;

export class Directory {
  readonly #parts: Parts;
  readonly #rooms: LocalRooms;
  readonly #regrouping = setInterval(() => void this.#regroup(), REGROUP_MS);
  /** Requests for a quick match are answered in turn, so that a crowd fills rooms instead of opening one each. */
  #turn: Promise<unknown> = Promise.resolve();

  constructor(parts: Parts, rooms: LocalRooms) {
    this.#parts = parts;
    this.#rooms = rooms;
    parts.cluster.answerWith((reservation: Reservation) => rooms.reserve(reservation));
  }

  /** `player` is null for somebody who has sent no secret, and who is then never rated. */
  async seat({ target, join }: SeatRequest, address: string, player: string | null): Promise<SeatAnswer> {
    const { rates, log } = this.#parts;
    const { census } = this.#rooms;
    try {
      if (!(await rates.allows("seatRequests", address))) return { trouble: "tooManyTries" };
      const openElsewhere = await census.openElsewhere(address);
      const trouble = census.refusalOf(address, openElsewhere);
      if (trouble) return { trouble };
      const account = player ? await accountOf(this.#parts, player) : null;
      const arrival: Arrival = { join, address, account };
      if (target === "new") return await this.#open(false, arrival);
      if (target !== "quick") return await this.#byCode(target.code, arrival);
      const answer = this.#turn.then(() => this.#quick(arrival));
      this.#turn = Promise.allSettled([answer]);
      return await answer;
    } catch (error) {
      log.error({ error }, "A seat could not be reserved.");
      return { trouble: "roomFailed" };
    }
  }

  close(): void {
    clearInterval(this.#regrouping);
  }

  async #open(quick: boolean, arrival: Arrival): Promise<SeatAnswer> {
    if (!(await this.#parts.rates.allows("newRooms", arrival.address))) return { trouble: "tooManyTries" };
    return this.#rooms.open(quick, arrival);
  }

  async #byCode(code: string, arrival: Arrival): Promise<SeatAnswer> {
    const { rates } = this.#parts;
    // Each try counts as wrong until it has proved right, so that many at once can't slip past the limit.
    const mayGuess = await rates.allows("wrongCodes", arrival.address);
    const answer = await this.#reserveAnywhere({ code, arrival, as: mayGuess ? "friend" : "returning" });
    const wrong = "trouble" in answer && answer.trouble === "wrongCode";
    if (!wrong) await rates.refund("wrongCodes", arrival.address);
    // Past the limit, a right code gets the same answer as a wrong one.
    return wrong && !mayGuess ? { trouble: "tooManyTries" } : answer;
  }

  async #reserveAnywhere(reservation: Reservation): Promise<SeatAnswer> {
    if (this.#rooms.has(reservation.code)) return this.#rooms.reserve(reservation);
    const notes = await this.#parts.cluster.notes(roomTopic(reservation.code)).catch(() => null);
    if (!notes) return { trouble: "unreachable" };
    return notes.length > 0 ? this.#reserveAt(notes[0].process, reservation) : { trouble: "wrongCode" };
  }

  #reserveAt(process: string | null, reservation: Reservation): Promise<SeatAnswer> {
    if (process === null) return this.#rooms.reserve(reservation);
    return this.#parts.cluster.ask<SeatAnswer>(process, reservation).then(
      (answer) => answer ?? { trouble: "serverLost" },
      () => ({ trouble: "unreachable" }),
    );
  }

  async #queue(): Promise<Queued[]> {
    const notes = await this.#parts.cluster.notes<Gathering>(QUEUE_TOPIC).catch(() => []);
    return [
      ...this.#rooms.gatherings().map((room) => ({ ...room, process: null })),
      ...notes.map(({ process, value }) => ({ ...value, process })),
    ];
  }

  async #quick(arrival: Arrival): Promise<SeatAnswer> {
    const skill = arrival.account?.skill ?? NEWCOMER.mu;
    for (const { code, process } of roomsFor(skill, await this.#queue(), this.#parts.date())) {
      const answer = await this.#reserveAt(process, { code, arrival, as: "stranger" });
      if ("seat" in answer) return answer;
    }
    return this.#open(true, arrival);
  }

  /** Two players open a room each if their skills are far apart, or if they come to two processes at one moment. */
  async #regroup(): Promise<void> {
    if (!this.#rooms.gatherings().some(({ people }) => people === 1)) return;
    const queue = await this.#queue();
    // A dead process's notes stand for a while, and nobody should be sent after those.
    const processes = [...new Set(queue.map(({ process }) => process))];
    const alive = await Promise.all(
      processes.map((process) => process === null || this.#parts.cluster.isAlive(process)),
    );
    const living = queue.filter(({ process }) => alive[processes.indexOf(process)]);
    for (const own of this.#rooms.gatherings()) {
      if (shouldMove(own, living, this.#parts.date())) this.#rooms.requeue(own.code);
    }
  }
}

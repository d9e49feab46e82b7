// A Colyseus room round a `GameRoom`: it gives it connections, checked messages and time, and contains its faults.
import { randomBytes } from "node:crypto";
import { type Client, Room } from "@colyseus/core";
import { MAX_PLAYERS } from "../../model/players.ts";
import type { RoomTrouble } from "../../model/room.ts";
import { MESSAGE_TYPE } from "../../net/door.ts";
import type { Join, ServerMessage } from "../../net/protocol.ts";
import { NEWCOMER } from "../database/players.ts";
import { allowsName } from "../name-filter.ts";
import type { Parts } from "../parts.ts";
import type { Finisher } from "../room/finishers.ts";
import { GameRoom } from "../room/game-room.ts";
import type { Account } from "../room/roster.ts";
import { rateFinishers } from "./accounts.ts";
import type { Census } from "./census.ts";
import { decodeMessage, encodeMessage, Guest } from "./guest.ts";
import type { Gathering } from "./pairing.ts";

export type RoomSettings = Readonly<{ parts: Parts; code: string; quick: boolean; census: Census; onEnd(): void }>;

/** Who a seat was reserved for. */
export type Arrival = Readonly<{ join: Join; address: string; account: Account | null }>;

/** A server that is stopping leaves a match's players on its podium for this long. */
const LAST_PODIUM_MS = 8000;

/** There is no Colyseus state to send, but with no rate for it Colyseus would run a timer 60 times a second. */
const RARELY_MS = 60_000;

export class HostedRoom extends Room {
  // The game keeps a dropped player's place, so it alone knows when the room is empty.
  autoDispose = false;

  #settings!: RoomSettings;
  #game!: GameRoom;
  /** Those who have been let into the game, with their addresses. */
  readonly #guests = new Map<Client, { guest: Guest; arrival: Arrival }>();
  /** Those who are on their way, by token, and until when each is waited for. */
  readonly #expected = new Map<string, { arrival: Arrival; untilMs: number }>();
  readonly #knownTokens = new Set<string>();
  #endedBy: RoomTrouble | null = null;
  #openedAt = 0;
  /** While the server stops: when a match was last seen under way. */
  #playedAt = -Infinity;

  get quick(): boolean {
    return this.#settings.quick;
  }

  /** Set while it takes strangers. Those on their way count, or a crowd that asks at once would all be sent here. */
  get gathering(): Gathering | null {
    if (!this.#game.takesStrangers) return null;
    const people = [...this.#guests.values(), ...this.#expected.values()];
    if (people.length === 0 || people.length >= MAX_PLAYERS) return null;
    const skills = people.reduce((sum, { arrival }) => sum + (arrival.account?.skill ?? NEWCOMER.mu), 0);
    return { code: this.#settings.code, skill: skills / people.length, people: people.length, since: this.#openedAt };
  }

  /** Whether the player has been in this room before. */
  knows({ token }: Join): boolean {
    return this.#knownTokens.has(token);
  }

  refusalOf(join: Join): RoomTrouble | null {
    return this.#endedBy ?? this.#game.refusalOf(join);
  }

  expect(arrival: Arrival): void {
    this.#expected.set(arrival.join.token, {
      arrival,
      untilMs: performance.now() + this.seatReservationTimeout * 1000,
    });
  }

  /** Sends its one player back to the queue, in which better company now waits. */
  requeue(): void {
    if (this.#expected.size > 0 || this.#game.headcount > 1) return;
    for (const { guest } of this.#guests.values()) guest.send({ type: "requeue" });
    this.end("roomGone");
  }

  /** Call at each tick while the server stops. The room ends once its match has. */
  windDown(): void {
    const now = this.#settings.parts.now();
    this.#game.series.closed = true;
    if (this.#game.series.phase !== "lobby") this.#playedAt = now;
    else if (now - this.#playedAt >= LAST_PODIUM_MS) this.end("serverStopped");
  }

  tick(): void {
    this.#guarded(() => this.#game.tick());
    for (const [token, { untilMs }] of this.#expected) {
      if (performance.now() > untilMs) this.#expected.delete(token);
    }
    if (this.#game.headcount === 0 && this.#expected.size === 0) this.end("roomGone");
  }

  /** Says goodbye without the game's help, since it may be what has failed. */
  end(trouble: RoomTrouble): void {
    if (this.#endedBy) return;
    this.#endedBy = trouble;
    for (const { guest } of this.#guests.values()) guest.dismiss(trouble);
    this.#settings.onEnd();
    void this.disconnect();
  }

  onCreate(settings: RoomSettings): void {
    const { code, quick } = settings;
    const { loopbackOnly, limits, now, date } = settings.parts;
    this.#openedAt = date();
    this.#settings = settings;
    this.#game = new GameRoom({
      code,
      quick,
      loopbackOnly,
      allowsName,
      now,
      random: Math.random,
      freshSeed: () => randomBytes(8).toString("hex"),
      broadcast: (message) => this.#sendToAll(message),
      rate: (finishers) => void this.#rate(finishers),
    });
    this.seatReservationTimeout = limits.arrivalSeconds;
    this.onMessageBytes(MESSAGE_TYPE, (client: Client, bytes: Buffer) => this.#receive(client, bytes));
    this.patchRate = RARELY_MS;
  }

  onJoin(client: Client, arrival: Arrival): void {
    const guest: Guest = new Guest(client, this.#settings.parts.limits, () =>
      this.#guarded(() => this.#admit(client, guest, arrival)),
    );
  }

  onLeave(client: Client): void {
    const admitted = this.#guests.get(client);
    if (!admitted) return;
    this.#guests.delete(client);
    this.#settings.census.count(admitted.arrival.address, -1);
    if (!this.#endedBy) this.#game.drop(admitted.guest);
  }

  /** Colyseus calls this for a throw in any of its handlers, which would otherwise end the process. */
  onUncaughtException(error: unknown): void {
    const cause = error instanceof Error ? (error.cause ?? error) : error;
    this.#settings.parts.log.error({ error: cause }, "A room has failed, and is closed.");
    // A room that fails while it is being made is discarded by Colyseus.
    if (this.#game) this.end("roomFailed");
  }

  #guarded(work: () => void): void {
    try {
      work();
    } catch (error) {
      this.onUncaughtException(error);
    }
  }

  async #rate(finishers: readonly Finisher[]): Promise<void> {
    const ratings = await rateFinishers(this.#settings.parts, finishers);
    if (!this.#endedBy) this.#guarded(() => this.#game.showRatings(ratings));
  }

  #admit(client: Client, guest: Guest, arrival: Arrival): void {
    const { join, address, account } = arrival;
    const { census } = this.#settings;
    this.#expected.delete(join.token);
    // Others may have come in since the seat was reserved.
    const refusal = this.refusalOf(join) ?? census.refusalOf(address);
    if (refusal) {
      guest.dismiss(refusal);
      return;
    }
    census.count(address, 1);
    this.#guests.set(client, { guest, arrival });
    this.#knownTokens.add(join.token);
    this.#game.join(guest, join, account);
  }

  #receive(client: Client, bytes: Buffer): void {
    const guest = this.#guests.get(client)?.guest;
    if (!guest) return;
    const message = decodeMessage(bytes);
    if (message) this.#game.receive(guest, message);
    else guest.dismiss("badMessages");
  }

  #sendToAll(message: ServerMessage): void {
    const frame = encodeMessage(message);
    for (const { guest } of this.#guests.values()) guest.sendEncoded(frame);
  }
}

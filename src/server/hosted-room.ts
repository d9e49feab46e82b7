// A Colyseus room round a `GameRoom`: it gives it connections, checked messages and time, and contains its faults.
import { randomBytes } from "node:crypto";
import { type Client, Room } from "@colyseus/core";
import { MAX_PLAYERS } from "../model/players.ts";
import type { RoomTrouble } from "../model/room.ts";
import { MESSAGE_TYPE } from "../net/door.ts";
import type { Join, ServerMessage } from "../net/protocol.ts";
import type { Census } from "./census.ts";
import { decodeMessage, encodeMessage, Guest } from "./guest.ts";
import type { Limits } from "./limits.ts";
import { allowsName } from "./name-filter.ts";
import { GameRoom } from "./room/game-room.ts";

/** What all the rooms of a server have in common. */
export type House = Readonly<{ loopbackOnly: boolean; limits: Limits; now(): number }>;

export type RoomSettings = House & Readonly<{ code: string; quick: boolean; census: Census; onEnd(): void }>;

/** Who a seat was reserved for. */
export type Arrival = Readonly<{ join: Join; address: string }>;

/** There is no Colyseus state to send, but with no rate for it Colyseus would run a timer 60 times a second. */
const RARELY_MS = 60_000;

export class HostedRoom extends Room {
  // The game keeps a dropped player's place, so it alone knows when the room is empty.
  autoDispose = false;

  #settings!: RoomSettings;
  #game!: GameRoom;
  /** Those who have been let into the game, with their addresses. */
  readonly #guests = new Map<Client, { guest: Guest; address: string }>();
  /** The tokens of those who are on their way, and until when each is waited for. */
  readonly #expected = new Map<string, number>();
  readonly #knownTokens = new Set<string>();
  #endedBy: RoomTrouble | null = null;

  /** Those on their way count, or a crowd that asks at once would all be sent to one room. */
  get takesStrangers(): boolean {
    return this.#settings.quick && this.#game.takesStrangers && this.#guests.size + this.#expected.size < MAX_PLAYERS;
  }

  /** Whether the player has been in this room before. */
  knows({ token }: Join): boolean {
    return this.#knownTokens.has(token);
  }

  refusalOf(join: Join): RoomTrouble | null {
    return this.#endedBy ?? this.#game.refusalOf(join);
  }

  expect({ token }: Join): void {
    this.#expected.set(token, performance.now() + this.seatReservationTimeout * 1000);
  }

  tick(): void {
    this.#guarded(() => this.#game.tick());
    for (const [token, untilMs] of this.#expected) {
      if (performance.now() > untilMs) this.#expected.delete(token);
    }
    if (this.#game.isEmpty && this.#expected.size === 0) this.end("roomGone");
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
    const { code, quick, loopbackOnly, limits, now } = settings;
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
    });
    this.seatReservationTimeout = limits.arrivalSeconds;
    this.onMessageBytes(MESSAGE_TYPE, (client: Client, bytes: Buffer) => this.#receive(client, bytes));
    this.patchRate = RARELY_MS;
  }

  onJoin(client: Client, arrival: Arrival): void {
    const guest: Guest = new Guest(client, this.#settings.limits, () =>
      this.#guarded(() => this.#admit(client, guest, arrival)),
    );
  }

  onLeave(client: Client): void {
    const admitted = this.#guests.get(client);
    if (!admitted) return;
    this.#guests.delete(client);
    this.#settings.census.count(admitted.address, -1);
    if (!this.#endedBy) this.#game.drop(admitted.guest);
  }

  /** Colyseus calls this for a throw in any of its handlers, which would otherwise end the process. */
  onUncaughtException(error: unknown): void {
    console.error("A room has failed, and is closed:", error instanceof Error ? (error.cause ?? error) : error);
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

  #admit(client: Client, guest: Guest, { join, address }: Arrival): void {
    const { census } = this.#settings;
    this.#expected.delete(join.token);
    // Others may have come in since the seat was reserved.
    const refusal = this.refusalOf(join) ?? census.refusalOf(address);
    if (refusal) {
      guest.dismiss(refusal);
      return;
    }
    census.count(address, 1);
    this.#guests.set(client, { guest, address });
    this.#knownTokens.add(join.token);
    this.#game.join(guest, join);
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

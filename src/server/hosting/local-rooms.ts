// The rooms of this process: it opens them, gives them time, reserves their seats and tells the cluster of them.
import { randomInt } from "node:crypto";
import { matchMaker } from "@colyseus/core";
import { setLogger } from "@colyseus/core/Logger";
import { CODE_LENGTH, CODE_LETTERS } from "../../net/codes.ts";
import type { SeatAnswer } from "../../net/door.ts";
import type { Log } from "../log.ts";
import type { Parts } from "../parts.ts";
import { ROOM_TICK_MS } from "../room/game-room.ts";
import { Census } from "./census.ts";
import { type Arrival, HostedRoom, type RoomSettings } from "./hosted-room.ts";
import type { Gathering } from "./pairing.ts";

const ROOM_TYPE = "game";

export const QUEUE_TOPIC = "queue";
export const roomTopic = (code: string): string => `room:${code}`;

/** A `friend` knows the code. A `stranger` was sent by the queue, and one who is `returning` must have been there. */
export type Reservation = Readonly<{ code: string; arrival: Arrival; as: "friend" | "stranger" | "returning" }>;

let colyseusReady: Promise<void> | undefined;

/** Colyseus has one matchmaker for the whole process. It is left on its own, since the cluster shares the rooms. */
async function setUpColyseus(log: Log): Promise<void> {
  // Colyseus only tells of connections that misbehave, and would do so outside the log, with their sessions' ids.
  const note = (): void => log.debug("Colyseus has dropped a connection or a seat.");
  setLogger({ debug: note, error: note, info: note, trace: note, warn: note });
  // They look after other processes, and their timers would keep this one alive.
  matchMaker.setHealthChecksEnabled(false);
  await matchMaker.setup();
  await matchMaker.accept();
  matchMaker.defineRoomType(ROOM_TYPE, HostedRoom);
}

function randomCode(): string {
  return Array.from({ length: CODE_LENGTH }, () => CODE_LETTERS[randomInt(CODE_LETTERS.length)]).join("");
}

/** A room's Colyseus id is random and not its code, so that the WebSocket's address can't be used to try codes. */
type Listed = { room: HostedRoom; listing: Awaited<ReturnType<typeof matchMaker.createRoom>>; posted: string };

export class LocalRooms {
  readonly census: Census;
  /** From then on no room opens and no match starts. */
  closing = false;
  readonly #parts: Parts;
  readonly #rooms = new Map<string, Listed>();
  /** One timer for all rooms wakes the process far less often than one for each. */
  readonly #ticker = setInterval(() => this.#tick(), ROOM_TICK_MS);
  #opening = 0;
  #onEmpty: (() => void)[] = [];

  constructor(parts: Parts) {
    this.#parts = parts;
    this.census = new Census(parts.limits, parts.cluster);
    colyseusReady ??= setUpColyseus(parts.log);
  }

  get count(): number {
    return this.#rooms.size;
  }

  has(code: string): boolean {
    return this.#rooms.has(code);
  }

  gatherings(): Gathering[] {
    return [...this.#rooms.values()].flatMap(({ room }) => room.gathering ?? []);
  }

  requeue(code: string): void {
    this.#rooms.get(code)?.room.requeue();
  }

  async open(quick: boolean, arrival: Arrival): Promise<SeatAnswer> {
    if (this.closing) return { trouble: "serverStopped" };
    if (this.#rooms.size + this.#opening >= this.#parts.limits.rooms) return { trouble: "serverFull" };
    this.#opening++;
    try {
      await colyseusReady;
      const code = await this.#freeCode();
      const onEnd = (): void => this.#forget(code);
      const settings: RoomSettings = { parts: this.#parts, code, quick, census: this.census, onEnd };
      const listing = await matchMaker.createRoom(ROOM_TYPE, settings);
      const room = matchMaker.getLocalRoomById(listing.roomId) as HostedRoom;
      this.#rooms.set(code, { listing, room, posted: "null" });
      this.#parts.cluster.post(roomTopic(code), "", true);
      return await this.reserve({ code, arrival, as: "friend" });
    } finally {
      this.#opening--;
    }
  }

  async reserve({ code, arrival, as }: Reservation): Promise<SeatAnswer> {
    const listed = this.#rooms.get(code);
    const returns = listed?.room.knows(arrival.join);
    if (!listed || (as === "returning" && !returns)) return { trouble: "wrongCode" };
    if (this.closing && !returns) return { trouble: "serverStopped" };
    const trouble = as === "stranger" && !listed.room.gathering ? "roomFull" : listed.room.refusalOf(arrival.join);
    if (trouble) return { trouble };
    listed.room.expect(arrival);
    this.#announce(code, listed);
    const seat = await matchMaker.reserveSeatFor(listed.listing, arrival);
    return { seat: { ...seat, processId: matchMaker.processId }, server: this.#parts.cluster.address ?? undefined };
  }

  /** Resolves when the matches under way have ended, and their rooms with them. */
  drain(): Promise<void> {
    this.closing = true;
    return new Promise((resolve) => (this.#rooms.size > 0 ? this.#onEmpty.push(resolve) : resolve()));
  }

  close(): void {
    this.closing = true;
    clearInterval(this.#ticker);
    for (const { room } of this.#rooms.values()) room.end("serverStopped");
  }

  async #freeCode(): Promise<string> {
    for (;;) {
      const code = randomCode();
      const elsewhere = await this.#parts.cluster.notes(roomTopic(code)).catch(() => []);
      if (elsewhere.length === 0 && !this.#rooms.has(code)) return code;
    }
  }

  #tick(): void {
    for (const [code, listed] of this.#rooms) {
      if (this.closing) listed.room.windDown();
      listed.room.tick();
      if (listed.room.quick && this.#rooms.has(code)) this.#announce(code, listed);
    }
  }

  /** Keeps the cluster's note of a quick match that gathers players up to date. */
  #announce(code: string, listed: Listed): void {
    const { gathering } = listed.room;
    const text = JSON.stringify(gathering);
    if (text === listed.posted) return;
    listed.posted = text;
    if (gathering) this.#parts.cluster.post(QUEUE_TOPIC, code, gathering);
    else this.#parts.cluster.withdraw(QUEUE_TOPIC, code);
  }

  #forget(code: string): void {
    this.#rooms.delete(code);
    this.#parts.cluster.withdraw(roomTopic(code), "");
    this.#parts.cluster.withdraw(QUEUE_TOPIC, code);
    if (this.#rooms.size === 0) for (const resolve of this.#onEmpty.splice(0)) resolve();
  }
}

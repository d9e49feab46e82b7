// Finds or makes the room that a player asks for, within the limits. Only this knows which codes are in use.
import { randomInt } from "node:crypto";
import { matchMaker } from "@colyseus/core";
import { RateLimiterMemory } from "rate-limiter-flexible";
import type { RoomTrouble } from "../model/room.ts";
import { CODE_LENGTH, CODE_LETTERS } from "../net/codes.ts";
import type { SeatAnswer, SeatRequest } from "../net/door.ts";
import { Census } from "./census.ts";
import { type Arrival, HostedRoom, type House, type RoomSettings } from "./hosted-room.ts";
import type { Limits } from "./limits.ts";
import { ROOM_TICK_MS } from "./room/game-room.ts";

const ROOM_TYPE = "game";

let colyseusReady: Promise<void> | undefined;

/** Colyseus has one matchmaker for the whole process, which all directories share. */
async function setUpColyseus(): Promise<void> {
  // They look after other processes, and their timers would keep this one alive.
  matchMaker.setHealthChecksEnabled(false);
  await matchMaker.setup();
  await matchMaker.accept();
  matchMaker.defineRoomType(ROOM_TYPE, HostedRoom);
}

function randomCode(): string {
  return Array.from({ length: CODE_LENGTH }, () => CODE_LETTERS[randomInt(CODE_LETTERS.length)]).join("");
}

/** Counts one use, and says whether it is within the limit. */
async function allows(limiter: RateLimiterMemory, address: string): Promise<boolean> {
  return (await limiter.penalty(address)).consumedPoints <= limiter.points;
}

/** A room's Colyseus id is random and not its code, so that the WebSocket's address can't be used to try codes. */
type Listed = Readonly<{ room: HostedRoom; listing: Awaited<ReturnType<typeof matchMaker.createRoom>> }>;

export class Directory {
  readonly #limits: Limits;
  readonly #house: House;
  readonly #census: Census;
  readonly #rooms = new Map<string, Listed>();
  readonly #seatRequests: RateLimiterMemory;
  readonly #newRooms: RateLimiterMemory;
  readonly #wrongCodes: RateLimiterMemory;
  /** Requests are answered in turn, so that no two take the same code or the last place. */
  #turn: Promise<unknown>;
  /** One timer for all rooms wakes the process far less often than one for each. */
  readonly #ticker = setInterval(() => {
    for (const { room } of this.#rooms.values()) room.tick();
  }, ROOM_TICK_MS);
  #closed = false;

  constructor(house: House) {
    const { limits } = house;
    const limiter = (points: number) => new RateLimiterMemory({ points, duration: limits.windowSeconds });
    this.#limits = limits;
    this.#house = house;
    this.#census = new Census(limits);
    this.#seatRequests = limiter(limits.seatRequests);
    this.#newRooms = limiter(limits.newRooms);
    this.#wrongCodes = limiter(limits.wrongCodes);
    colyseusReady ??= setUpColyseus();
    this.#turn = colyseusReady;
  }

  seat(request: SeatRequest, address: string): Promise<SeatAnswer> {
    const answer = this.#turn
      .then(() => this.#reserve(request, address))
      .catch((error: unknown): SeatAnswer => {
        console.error("A seat could not be reserved:", error);
        return { trouble: "roomFailed" };
      });
    this.#turn = answer;
    return answer;
  }

  async close(): Promise<void> {
    this.#closed = true;
    clearInterval(this.#ticker);
    await this.#turn;
    for (const { room } of this.#rooms.values()) room.end("serverStopped");
  }

  async #reserve(request: SeatRequest, address: string): Promise<SeatAnswer> {
    if (this.#closed) return { trouble: "serverStopped" };
    if (!(await allows(this.#seatRequests, address))) return { trouble: "tooManyTries" };
    const found = this.#census.refusalOf(address) ?? (await this.#find(request, address));
    if (typeof found === "string") return { trouble: found };
    const { join } = request;
    const trouble = found.room.refusalOf(join);
    if (trouble) return { trouble };
    found.room.expect(join);
    const seat = await matchMaker.reserveSeatFor(found.listing, { join, address } satisfies Arrival);
    return { seat: { ...seat, processId: matchMaker.processId } };
  }

  async #find({ target, join }: SeatRequest, address: string): Promise<Listed | RoomTrouble> {
    if (target === "new") return this.#open(false, address);
    if (target === "quick") {
      const waiting = [...this.#rooms.values()].find(({ room }) => room.takesStrangers && !room.refusalOf(join));
      return waiting ?? this.#open(true, address);
    }
    const listed = this.#rooms.get(target.code);
    if (listed?.room.knows(join)) return listed;
    // Past the limit, a right code gets the same answer as a wrong one.
    const wrongSoFar = (await this.#wrongCodes.get(address))?.consumedPoints ?? 0;
    if (wrongSoFar >= this.#limits.wrongCodes) return "tooManyTries";
    if (listed) return listed;
    await this.#wrongCodes.penalty(address);
    return "wrongCode";
  }

  async #open(quick: boolean, address: string): Promise<Listed | RoomTrouble> {
    if (this.#rooms.size >= this.#limits.rooms) return "serverFull";
    if (!(await allows(this.#newRooms, address))) return "tooManyTries";
    let code = randomCode();
    while (this.#rooms.has(code)) code = randomCode();
    const listing = await matchMaker.createRoom(ROOM_TYPE, {
      ...this.#house,
      code,
      quick,
      census: this.#census,
      onEnd: () => this.#rooms.delete(code),
    } satisfies RoomSettings);
    const listed = { listing, room: matchMaker.getLocalRoomById(listing.roomId) as HostedRoom };
    this.#rooms.set(code, listed);
    return listed;
  }
}

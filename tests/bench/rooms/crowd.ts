// Simulated players for a real server. Each keeps only its own board, so that one process can run a thousand.
import { randomUUID } from "node:crypto";
import { createBot, type PaceName } from "../../../src/bot/index.ts";
import { BoardSimulation } from "../../../src/match/board/board-simulation.ts";
import { ComputerPlayer } from "../../../src/match/sources/computer-player.ts";
import type { ClientEntry, OnlineInput } from "../../../src/model/round-log.ts";
import { connectTo } from "../../../src/net/colyseus.ts";
import type { Connection, RoomTarget } from "../../../src/net/connection.ts";
import { type ClientMessage, PROTOCOL_VERSION, type ServerMessage } from "../../../src/net/protocol.ts";
import { PING_INTERVAL_MS } from "../../../src/net/room-line.ts";

export async function enter(url: string, target: RoomTarget, receive: (message: never) => void): Promise<Connection> {
  const join = { version: PROTOCOL_VERSION, token: randomUUID(), name: "" };
  const closed = (): never => {
    throw new Error("The server has closed a connection.");
  };
  const connection = await connectTo(url)(target, join, { receive, closed });
  if (typeof connection === "string") throw new Error(`The server has refused a player: ${connection}.`);
  return connection;
}

/** Times each of one room's inputs from its sending to its arrival at a rival. */
export class Stopwatch {
  readonly delaysMs: number[] = [];
  readonly #sentMs = new Map<string, number>();

  sent(key: string): void {
    this.#sentMs.set(key, performance.now());
  }

  arrived(key: string): void {
    this.delaysMs.push(performance.now() - (this.#sentMs.get(key) ?? Number.NaN));
  }
}

type Playing = {
  id: number;
  seat: number;
  startsMs: number;
  board: BoardSimulation;
  computer: ComputerPlayer;
  entries: number;
};

export class CrowdPlayer {
  /** All that it has sent, so that the relay can be sent the same. */
  readonly script: { atMs: number; message: ClientMessage }[] = [];
  readonly code: Promise<string>;
  connection!: Connection;
  matchesEnded = 0;
  readonly #pace: PaceName;
  readonly #stopwatch: Stopwatch;
  #tellCode!: (code: string) => void;
  #member = 0;
  #round: Playing | null = null;
  #pingsMs = 0;

  constructor(pace: PaceName, stopwatch: Stopwatch) {
    this.#pace = pace;
    this.#stopwatch = stopwatch;
    this.code = new Promise((resolve) => {
      this.#tellCode = resolve;
    });
  }

  send(message: ClientMessage): void {
    this.script.push({ atMs: performance.now(), message });
    this.connection.send(message);
  }

  step(): void {
    const nowMs = performance.now();
    if (nowMs >= this.#pingsMs) {
      this.#pingsMs = nowMs + PING_INTERVAL_MS;
      this.send({ type: "ping", sentMs: Math.floor(nowMs) });
    }
    const round = this.#round;
    if (!round?.board.playing) return;
    round.board.advanceTo(nowMs - round.startsMs);
    const input = round.computer.nextInput(round.board);
    if (!input) return;
    this.#enter(round, input as OnlineInput);
    round.board.applyRecorded(input);
  }

  receive(message: ServerMessage): void {
    const round = this.#round;
    if (message.type === "welcome") this.#member = message.member;
    else if (message.type === "room") this.#tellCode(message.room.code);
    else if (message.type === "round") {
      const { id, members, log } = message;
      const seat = members.indexOf(this.#member);
      const computer = new ComputerPlayer(createBot(this.#pace, `${seat} ${log.setup.seed}`));
      const board = BoardSimulation.start(log.setup);
      this.#round = { id, seat, startsMs: performance.now() - log.nowMs, board, computer, entries: 0 };
    } else if (message.type === "offer" && round) {
      this.#enter(round, { type: "take", offer: message.index });
      round.board.applyRecorded(message.ruling);
    } else if (message.type === "progress" && round) {
      for (const [seat, , number] of message.steps) {
        if (number > 0 && seat !== round.seat) this.#stopwatch.arrived(`${seat} ${number}`);
      }
    } else if (message.type === "end") {
      this.#round = null;
      this.matchesEnded++;
      this.send({ type: "ready", on: true });
    }
  }

  #enter(round: Playing, input: ClientEntry["input"]): void {
    const number = ++round.entries;
    this.#stopwatch.sent(`${round.seat} ${number}`);
    this.send({ type: "entry", round: round.id, number, atMs: round.board.nowMs, input });
  }
}

// Simulated players who play on the game's server, and send the relay a copy of each message. Each keeps only its own
// board, so that one process can run a thousand.
import { randomUUID } from "node:crypto";
import { createBot, type PaceName } from "../../../src/bot/index.ts";
import { BoardSimulation } from "../../../src/match/board/board-simulation.ts";
import { ComputerPlayer } from "../../../src/match/sources/computer-player.ts";
import type { ClientEntry, OnlineInput } from "../../../src/model/round-log.ts";
import { connectTo } from "../../../src/net/colyseus.ts";
import type { Connection, RoomTarget } from "../../../src/net/connection.ts";
import { type ClientMessage, PROTOCOL_VERSION, type ServerMessage } from "../../../src/net/protocol.ts";
import { PING_INTERVAL_MS } from "../../../src/net/room-line.ts";

/** One of something for each of the two servers. */
export type Servers<T> = Readonly<{ game: T; relay: T }>;

/** A player leaves its board alone until its next press is due, or for this long. */
const LONGEST_REST_MS = 1000;

const decoder = new TextDecoder();

async function connect(url: string, target: RoomTarget, receive: (message: never) => void): Promise<Connection> {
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
  matchesEnded = 0;
  readonly #pace: PaceName;
  readonly #stopwatches: Servers<Stopwatch>;
  #connections: Connection[] = [];
  #member = 0;
  #round: Playing | null = null;
  #pingsMs = 0;

  /** The stopwatches are those of its room. */
  constructor(pace: PaceName, stopwatches: Servers<Stopwatch>) {
    this.#pace = pace;
    this.#stopwatches = stopwatches;
  }

  /** Resolves to the room's code. */
  async enter(urls: Servers<string>, target: RoomTarget): Promise<string> {
    let tellCode: (code: string) => void;
    const told = new Promise<string>((resolve) => {
      tellCode = resolve;
    });
    const game = await connect(urls.game, target, (message: ServerMessage) =>
      message.type === "room" ? tellCode(message.room.code) : this.#receive(message),
    );
    const code = await told;
    const relay = await connect(urls.relay, { code }, (bytes: Uint8Array) => {
      const text = decoder.decode(bytes);
      if (text.includes('"entry"')) this.#stopwatches.relay.arrived(text);
    });
    this.#connections = [game, relay];
    return code;
  }

  leave(): void {
    for (const connection of this.#connections) connection.close();
  }

  send(message: ClientMessage): void {
    // The servers take turns at being first.
    for (const connection of this.#connections.reverse()) connection.send(message);
  }

  step(): void {
    const nowMs = performance.now();
    if (nowMs >= this.#pingsMs) {
      this.#pingsMs = nowMs + PING_INTERVAL_MS;
      this.send({ type: "ping", sentMs: Math.floor(nowMs) });
    }
    const round = this.#round;
    if (!round?.board.playing) return;
    const gameMs = nowMs - round.startsMs;
    if (gameMs < Math.min(round.computer.intention?.dueMs ?? 0, round.board.nowMs + LONGEST_REST_MS)) return;
    round.board.advanceTo(gameMs);
    const input = round.computer.nextInput(round.board);
    if (!input) return;
    this.#enter(round, input as OnlineInput);
    round.board.applyRecorded(input);
  }

  #receive(message: ServerMessage): void {
    const round = this.#round;
    if (message.type === "welcome") this.#member = message.member;
    else if (message.type === "round") {
      const { id, members, log } = message;
      const seat = members.indexOf(this.#member);
      const computer = new ComputerPlayer(createBot(this.#pace, `${seat} ${log.setup.seed}`));
      const board = BoardSimulation.start(log.setup, { unseen: true });
      this.#round = { id, seat, startsMs: performance.now() - log.nowMs, board, computer, entries: 0 };
    } else if (message.type === "offer" && round) {
      round.board.advanceTo(performance.now() - round.startsMs);
      this.#enter(round, { type: "take", offer: message.index });
      round.board.applyRecorded(message.ruling);
    } else if (message.type === "progress" && round) {
      for (const [seat, , number] of message.steps) {
        if (number > 0 && seat !== round.seat) this.#stopwatches.game.arrived(`${seat} ${number}`);
      }
    } else if (message.type === "end") {
      this.#round = null;
      this.matchesEnded++;
      this.send({ type: "ready", on: true });
    }
  }

  #enter(round: Playing, input: ClientEntry["input"]): void {
    const number = ++round.entries;
    const message: ClientMessage = { type: "entry", round: round.id, number, atMs: round.board.nowMs, input };
    this.#stopwatches.game.sent(`${round.seat} ${number}`);
    this.#stopwatches.relay.sent(JSON.stringify(message));
    this.send(message);
  }
}

// A room and its browsers on a simulated network, in simulated time.
import * as v from "valibot";
import { createBot } from "../../src/bot/index.ts";
import { ComputerPlayer } from "../../src/match/sources/computer-player.ts";
import { clientMessageSchema } from "../../src/net/protocol.ts";
import { RoomClient } from "../../src/net/room-client.ts";
import { createRandom } from "../../src/rules/index.ts";
import { GameRoom, ROOM_TICK_MS } from "../../src/server/room/game-room.ts";

const STEP_MS = 20;
const CLIENT_TICK_MS = 240;

/** As a message is after it has been encoded and decoded. */
const copied = (message) => JSON.parse(JSON.stringify(message));

export class Network {
  now = 0;
  browsers = [];
  #queue = [];
  #tokens = 0;

  constructor(seed, settings = {}) {
    this.random = createRandom(seed);
    this.seed = seed;
    let seeds = 0;
    this.room = new GameRoom({
      code: "BCDFGH",
      quick: false,
      loopbackOnly: true,
      now: () => this.now,
      random: () => this.random(1000) / 1000,
      freshSeed: () => `${seed}-${seeds++}`,
      allowsName: (name) => name !== "rude",
      ...settings,
    });
  }

  /** `delayMs` is for one way. With a `pace`, a simulated player plays the browser's board. */
  open(options = {}) {
    const browser = new Browser(this, { token: `token-of-browser-${this.#tokens++}`, ...options });
    this.browsers.push(browser);
    return browser;
  }

  /** A transport alone, for a client that the test builds itself. */
  transport() {
    return new Wire(this, {});
  }

  later(at, run) {
    this.#queue.push({ at, run });
  }

  /** Runs for `ms`, or until `done` holds. Returns whether it did. */
  async run(ms, done = () => false) {
    for (const end = this.now + ms; this.now < end; ) {
      this.now += STEP_MS;
      const due = this.#queue.filter(({ at }) => at <= this.now);
      if (due.length > 0) this.#queue = this.#queue.filter(({ at }) => at > this.now);
      for (const { run } of due) {
        // A connection is handed over through a promise, which has to settle before its first message.
        if (run() === "connected") await new Promise(setImmediate);
      }
      if (this.now % ROOM_TICK_MS === 0) this.room.tick();
      for (const browser of this.browsers) browser.step();
      if (done()) return true;
    }
    return false;
  }
}

/** One browser's way to the room. */
class Wire {
  offline = false;
  /** Messages wait until this time, in both directions. */
  stalledUntil = 0;
  #network;
  #socket = null;

  constructor(network, { delayMs = 0, jitterMs = 0 }) {
    Object.assign(this, { delayMs, jitterMs });
    this.#network = network;
  }

  /** Breaks the connection, losing what is on its way. `silently` leaves both ends believing that it is open. */
  cut(silently = false) {
    const socket = this.#socket;
    if (!socket?.open) return;
    socket.open = false;
    if (silently) return;
    this.#network.room.drop(socket.link);
    socket.listener.closed();
  }

  /** Returns a function that sends in one direction. Like TCP, it keeps the order. */
  #pipe(socket) {
    const network = this.#network;
    let lastAt = 0;
    return (deliver) => {
      lastAt = Math.max(lastAt, this.stalledUntil, network.now + this.delayMs + network.random(this.jitterMs + 1));
      network.later(lastAt, () => (socket.open ? deliver() : undefined));
    };
  }

  connect(_target, join, listener) {
    const { room } = this.#network;
    const socket = { open: true, listener };
    const [up, down] = [this.#pipe(socket), this.#pipe(socket)];
    socket.link = {
      send(message) {
        const sent = copied(message);
        down(() => listener.receive(sent));
      },
      close: () => down(() => listener.closed()),
    };
    const connection = {
      send: (message) => up(() => room.receive(socket.link, v.parse(clientMessageSchema, copied(message)))),
      close: () => up(() => room.drop(socket.link)),
    };
    return new Promise((resolve) => {
      up(() => {
        const refusal = this.offline ? "unreachable" : room.refusalOf(join);
        resolve(refusal ?? connection);
        if (!refusal) {
          this.#socket = socket;
          room.join(socket.link, join);
        }
        return "connected";
      });
    });
  }
}

class Browser extends Wire {
  troubles = [];
  #network;
  #player = null;

  constructor(network, { token, name = "", pace = null, clockRate = 1, ...delays }) {
    super(network, delays);
    Object.assign(this, { token, name, pace, clockRate });
    this.#network = network;
    this.#load();
  }

  get member() {
    return this.client.view.members.find(({ id }) => id === this.client.me);
  }

  get round() {
    return this.client.round;
  }

  ask(request) {
    this.client.ask(request);
  }

  /** The page forgets everything but its token. */
  reload() {
    this.client.line.close();
    this.cut();
    this.#load();
  }

  step() {
    if (this.#network.now % CLIENT_TICK_MS === 0) this.client.line.tick();
    const { round } = this;
    round?.catchUp();
    if (!this.pace || !round?.own?.takesInput) return;
    if (this.#player?.round !== round) {
      const bot = createBot(this.pace, `${this.#network.seed} ${this.token} ${round.id}`);
      this.#player = { round, computer: new ComputerPlayer(bot) };
    }
    const input = this.#player.computer.nextInput(round.own.boards[0]);
    if (input) round.own.submit(input);
  }

  #load() {
    const { token, name } = this;
    const origin = this.#network.random(1e6);
    const now = () => origin + this.#network.now * this.clockRate;
    this.client = new RoomClient(
      { code: "BCDFGH" },
      { connect: (...given) => this.connect(...given), now, token, name },
    );
    this.client.events.on("trouble", (trouble) => this.troubles.push(trouble));
  }
}

/** Opens these browsers in a room with the small board, and starts a match. The first of them is the host. */
export async function startMatch(network, players, options = {}, prepare = () => {}) {
  const browsers = [];
  for (const player of players) {
    const browser = network.open(player);
    browsers.push(browser);
    await network.run(5000, () => browser.client.view);
  }
  browsers[0].ask({ type: "options", options: { board: "small", rounds: 1, attacks: true, ...options } });
  prepare(...browsers);
  await network.run(1000);
  for (const browser of browsers) browser.ask({ type: "ready", on: true });
  if (!(await network.run(5000, () => browsers.every(({ round }) => round)))) throw new Error("No match started.");
  return browsers;
}

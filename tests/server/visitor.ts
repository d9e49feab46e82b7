// A client of a real server, which keeps all that it is told.
import { randomUUID } from "node:crypto";
import { vi } from "vitest";
import { connectTo } from "../../src/net/colyseus.ts";
import { PROTOCOL_VERSION } from "../../src/net/protocol.ts";

export const newJoin = (more = {}) => ({ version: PROTOCOL_VERSION, token: randomUUID(), name: "", ...more });

export const until = <T>(found: () => T) => vi.waitUntil(found, { timeout: 30_000, interval: 5 });

export class Visitor {
  heard = [];
  connection = null;
  /** Resolves when the server has closed the connection, to the trouble in its goodbye. */
  left: Promise<string | undefined>;

  constructor(
    readonly url: string,
    readonly join = newJoin(),
    readonly secret = undefined,
  ) {}

  /** Resolves to "in" once it has seen the room, or else to the trouble. */
  async enter(target) {
    this.heard = [];
    let closed: () => void;
    this.left = new Promise<void>((done) => {
      closed = done;
    }).then(() => this.last("goodbye")?.trouble);
    const answer = await connectTo(this.url, { secret: this.secret, patienceMs: 30_000 })(target, this.join, {
      receive: (message) => this.heard.push(message),
      closed,
    });
    if (typeof answer === "string") return answer;
    this.connection = answer;
    return (await until(() => this.last("room") ?? this.last("goodbye"))).trouble ?? "in";
  }

  last(type: string) {
    return this.heard.findLast((message) => message.type === type);
  }

  get room() {
    return this.last("room").room;
  }

  get target() {
    return { code: this.room.code };
  }

  send(message) {
    this.connection.send(message);
  }

  /** Resolves once the server has read all that was sent before. */
  async answered() {
    const sentMs = this.heard.length;
    this.send({ type: "ping", sentMs });
    await until(() => this.last("pong")?.sentMs === sentMs);
  }
}

// Keeps a browser connected to one room. It comes back after a break, and knows how good the connection is.
import type { ConnectionSign, RoomTrouble } from "../model/room.ts";
import type { Connect, Connection, RoomTarget } from "./connection.ts";
import type { ClientMessage, Join, ServerMessage } from "./protocol.ts";

export const PING_INTERVAL_MS = 2000;
/** The sign shows a round trip longer than this as slow. */
const SLOW_MS = 500;
/** A socket can be dead without closing, as after a change of network. One that is silent for this long is replaced. */
const SILENT_MS = 6000;
const RETRY_MS = 1500;
/** After this long without a connection the player is told so, and after the second the tries end. */
const LOST_MS = 6000;
const GIVE_UP_MS = 70_000;

/** These may pass, so a player who has been in the room tries again. */
const PASSING: readonly RoomTrouble[] = ["unreachable", "noServer", "tooManyConnections", "tooManyTries"];

type LineParts = Readonly<{
  connect: Connect;
  join: Join;
  now(): number;
  receive(message: ServerMessage): void;
  /** The line has ended for good. */
  fail(trouble: RoomTrouble): void;
}>;

export class RoomLine {
  /** The latest round trip. */
  pingMs: number | null = null;
  readonly #parts: LineParts;
  #target: RoomTarget;
  #connection: Connection | null = null;
  /** Counts the tries to connect, so that what comes from an earlier one can be told apart. */
  #attempt = 0;
  #hasBeenIn = false;
  #ended = false;
  #downSince: number | null = null;
  #retryAt: number | null = null;
  #heardAt = 0;
  #pingedAt = -Infinity;
  #unansweredSince: number | null = null;

  constructor(target: RoomTarget, parts: LineParts) {
    this.#target = target;
    this.#parts = parts;
    void this.#open();
  }

  get sign(): ConnectionSign {
    const now = this.#parts.now();
    if (this.#downSince !== null) return now - this.#downSince < LOST_MS ? "reconnecting" : "lost";
    return Math.max(this.pingMs ?? 0, now - (this.#unansweredSince ?? now)) > SLOW_MS ? "slow" : "good";
  }

  /** Without a connection, the message is dropped. */
  send(message: ClientMessage): void {
    this.#connection?.send(message);
  }

  /** Call a few times a second. */
  tick(): void {
    const now = this.#parts.now();
    if (this.#ended) return;
    if (this.#retryAt !== null && now >= this.#retryAt) void this.#open();
    if (!this.#connection) return;
    // A tab that has slept has heard nothing either, so only a ping that goes unanswered counts as silence.
    if (now - Math.max(this.#heardAt, this.#unansweredSince ?? now) > SILENT_MS) this.#break();
    else if (now - this.#pingedAt >= PING_INTERVAL_MS) {
      this.#pingedAt = now;
      this.#unansweredSince ??= now;
      this.send({ type: "ping", sentMs: Math.floor(now) });
    }
  }

  close(): void {
    this.#ended = true;
    this.#hangUp();
  }

  async #open(): Promise<void> {
    const { connect, join, now } = this.#parts;
    const attempt = ++this.#attempt;
    this.#retryAt = null;
    const result = await connect(this.#target, join, {
      receive: (message) => void (attempt === this.#attempt && this.#receive(message)),
      closed: () => void (attempt === this.#attempt && this.#break()),
    });
    if (typeof result !== "string") {
      if (this.#ended) result.send({ type: "leave" });
      if (this.#ended) result.close();
      else this.#connection = result;
    } else if (this.#ended) return;
    else if (!this.#hasBeenIn) this.#fail(result);
    else if (!PASSING.includes(result)) this.#fail(result === "wrongCode" ? "roomGone" : result);
    else if (now() - (this.#downSince ?? now()) > GIVE_UP_MS) this.#fail("unreachable");
    else this.#retryAt = now() + RETRY_MS;
  }

  #receive(message: ServerMessage): void {
    const now = this.#parts.now();
    this.#heardAt = now;
    this.#downSince = null;
    if (message.type === "goodbye") this.#fail(message.trouble);
    else if (message.type === "requeue") {
      this.#hangUp();
      this.#target = "quick";
      void this.#open();
    } else if (message.type === "pong") {
      this.pingMs = Math.round(now - message.sentMs);
      this.#unansweredSince = null;
    } else {
      if (message.type === "room") {
        this.#target = { code: message.room.code };
        this.#hasBeenIn = true;
      }
      this.#parts.receive(message);
    }
  }

  #break(): void {
    const now = this.#parts.now();
    this.#hangUp();
    // A connection that breaks before its first message is not tried again at once.
    this.#retryAt = this.#downSince === null ? now : now + RETRY_MS;
    this.#downSince ??= now;
    // Until the room's code is known, another try would open another room.
    if (typeof this.#target === "string" || now - this.#downSince > GIVE_UP_MS) this.#fail("unreachable");
  }

  #hangUp(): void {
    this.#attempt++;
    this.#connection?.close();
    this.#connection = null;
    this.#unansweredSince = null;
  }

  #fail(trouble: RoomTrouble): void {
    this.close();
    this.#parts.fail(trouble);
  }
}

// One browser's WebSocket: what it may send, how fast, and how it is sent away.
import { type Client, ClientState, CloseCode, getMessageBytes, Protocol } from "@colyseus/core";
import * as v from "valibot";
import type { WebSocket } from "ws";
import type { RoomTrouble } from "../../model/room.ts";
import { MESSAGE_TYPE } from "../../net/door.ts";
import { type ClientMessage, clientMessageSchema, type ServerMessage } from "../../net/protocol.ts";
import type { Limits } from "../limits.ts";

export function encodeMessage(message: ServerMessage): Uint8Array {
  return getMessageBytes.raw(Protocol.ROOM_DATA, MESSAGE_TYPE, message);
}

/** Browsers send JSON, so that no binary decoder ever reads a stranger's bytes. null if it is no message of ours. */
export function decodeMessage(bytes: Buffer): ClientMessage | null {
  try {
    return v.parse(clientMessageSchema, JSON.parse(bytes.toString()), { abortEarly: true });
  } catch {
    return null;
  }
}

export class Guest {
  readonly #client: Client;
  readonly #socket: WebSocket;
  readonly #limits: Limits;
  /** How many messages it may still send at once, as of `#countedMs`. */
  #allowance: number;
  #countedMs = performance.now();

  /** `onReady` is called when the browser has answered Colyseus's handshake, and can be sent messages. */
  constructor(client: Client, limits: Limits, onReady: () => void) {
    this.#client = client;
    this.#socket = client.ref as WebSocket;
    this.#limits = limits;
    this.#allowance = limits.messageBurst;

    const handshake = setTimeout(() => this.close(), limits.arrivalSeconds * 1000);
    this.#socket.once("close", () => clearTimeout(handshake));
    // This listener runs before Colyseus's own, which reads a frame's header without catching errors.
    this.#socket.on("message", (frame: Buffer) => {
      if (client.state === ClientState.JOINING && frame[0] === Protocol.JOIN_ROOM) {
        clearTimeout(handshake);
        onReady();
      } else if (frame[0] !== Protocol.ROOM_DATA_BYTES || frame[1] !== MESSAGE_TYPE || !this.#takeTurn()) {
        this.dismiss("badMessages");
      }
    });
  }

  get isOpen(): boolean {
    return this.#client.state !== ClientState.LEAVING;
  }

  send(message: ServerMessage): void {
    this.sendEncoded(encodeMessage(message));
  }

  sendEncoded(frame: Uint8Array): void {
    if (!this.isOpen) return;
    if (this.#socket.bufferedAmount > this.#limits.unsentBytes) this.close();
    else this.#client.raw(frame);
  }

  dismiss(trouble: RoomTrouble): void {
    this.send({ type: "goodbye", trouble });
    this.close();
  }

  close(): void {
    // Colyseus ignores whatever a client in this state still sends.
    this.#client.state = ClientState.LEAVING;
    this.#client.leave(CloseCode.NORMAL_CLOSURE);
  }

  /** Counts one message, and says whether it is within the limit. */
  #takeTurn(): boolean {
    const { messageBurst, messagesPerSecond } = this.#limits;
    const nowMs = performance.now();
    const earned = ((nowMs - this.#countedMs) / 1000) * messagesPerSecond;
    this.#allowance = Math.min(messageBurst, this.#allowance + earned) - 1;
    this.#countedMs = nowMs;
    return this.#allowance >= 0;
  }
}

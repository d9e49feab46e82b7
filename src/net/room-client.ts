// A browser's place in a room: what it knows of the room and its round, kept up to date from the server's messages.
// It is given its transport and its clock, so a test can run it over a simulated network.
import { createNanoEvents } from "nanoevents";
import type { MatchEvent } from "../model/events.ts";
import type { Phrase, RoomRequest, RoomTrouble, RoomView } from "../model/room.ts";
import { ClientRound } from "./client-round.ts";
import type { Connect, RoomTarget } from "./connection.ts";
import { PROTOCOL_VERSION, type ServerMessage } from "./protocol.ts";
import { RoomLine } from "./room-line.ts";

type ClientEvents = {
  /** The room has changed, or a round has begun or ended. */
  change(): void;
  /** The boards on screen have changed. */
  played(events: readonly MatchEvent[]): void;
  phrase(member: number, phrase: Phrase): void;
  /** The player is out of the room for good. */
  trouble(trouble: RoomTrouble): void;
};

type ClientParts = Readonly<{ connect: Connect; now(): number; token: string; name: string }>;

export class RoomClient {
  readonly events = createNanoEvents<ClientEvents>();
  readonly line: RoomLine;
  /** The player's own id among the members. */
  me = 0;
  round: ClientRound | null = null;
  nameRefused = false;
  readonly #now: () => number;
  #room: { view: RoomView; at: number } | null = null;

  constructor(target: RoomTarget, { connect, now, token, name }: ClientParts) {
    this.#now = now;
    this.line = new RoomLine(target, {
      connect,
      now,
      join: { version: PROTOCOL_VERSION, token, name },
      receive: (message) => this.#receive(message),
      fail: (trouble) => this.events.emit("trouble", trouble),
    });
  }

  /** null until the server has answered. */
  get view(): RoomView | null {
    if (!this.#room) return null;
    const { view, at } = this.#room;
    if (view.startsIn === null) return view;
    return { ...view, startsIn: Math.max(0, view.startsIn - Math.floor((this.#now() - at) / 1000)) };
  }

  ask(request: RoomRequest): void {
    if (request.type === "name") this.nameRefused = false;
    this.line.send(request);
  }

  leave(): void {
    this.line.send({ type: "leave" });
    this.line.close();
  }

  #receive(message: ServerMessage): void {
    switch (message.type) {
      case "progress":
        this.events.emit("played", this.round?.follow(message) ?? []);
        return;
      case "offer":
        this.events.emit("played", this.round?.take(message) ?? []);
        return;
      case "phrase":
        this.events.emit("phrase", message.member, message.phrase);
        return;
      case "welcome":
        // A player who was away for too long comes back as a newcomer, to whom their old round means nothing.
        if (message.member !== this.me) this.round = null;
        this.me = message.member;
        return;
      case "room":
        this.#room = { view: message.room, at: this.#now() };
        break;
      case "round":
        this.#joinRound(message);
        break;
      case "end":
        this.round?.finish(message);
        break;
      case "nameRefused":
        this.nameRefused = true;
        break;
    }
    this.events.emit("change");
  }

  #joinRound(message: Extract<ServerMessage, { type: "round" }>): void {
    if (this.round?.id !== message.id)
      this.round = new ClientRound(message, this.me, this.#now, (entry) => this.line.send(entry));
    this.round.resume(message);
    if (message.end) this.round.finish(message.end);
  }
}

// One connection from a browser to a room, whatever carries it.
import type { RoomTrouble } from "../model/room.ts";
import type { ClientMessage, Join, ServerMessage } from "./protocol.ts";

/** A new private room, a quick match, or the room with a code. */
export type RoomTarget = "new" | "quick" | Readonly<{ code: string }>;

export type Connection = Readonly<{ send(message: ClientMessage): void; close(): void }>;

/** Neither is called before the promise of `Connect` has resolved and its continuation has run. */
export type ConnectionListener = Readonly<{ receive(message: ServerMessage): void; closed(): void }>;

/** Resolves to the connection, or to why there is none. It never rejects, and never reconnects by itself. */
export type Connect = (
  target: RoomTarget,
  join: Join,
  listener: ConnectionListener,
) => Promise<Connection | RoomTrouble>;

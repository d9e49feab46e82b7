// Adds the rooms to an HTTP server, be it the game's own or Vite's.
import type { IncomingMessage, Server } from "node:http";
import { WebSocketTransport } from "@colyseus/ws-transport";
import type { Express } from "express";
import { SOCKET_PATH } from "../net/door.ts";
import { type ApiOptions, api } from "./api.ts";
import { Directory } from "./directory.ts";
import { LIMITS, type Limits } from "./limits.ts";

export type RoomsOptions = ApiOptions &
  Readonly<{
    loopbackOnly: boolean;
    limits?: Partial<Limits>;
    /** The clock of the matches, in ms. A test gives its own. */
    now?: () => number;
  }>;

/** The caller mounts `api` at the game's address. `close` says goodbye to every player. */
export type Rooms = Readonly<{ api: Express; close(): Promise<void> }>;

/** Colyseus adds the ids of its process and of the room to the path. */
const ROOM_SOCKET = new RegExp(`^/([^?]*/)?${SOCKET_PATH}/[\\w-]+/[\\w-]+\\?sessionId=[\\w-]+$`);

/** How long a browser has to answer the closing of its WebSocket. */
const CLOSE_TIMEOUT_MS = 1000;

export function isRoomSocket({ url = "" }: IncomingMessage): boolean {
  return ROOM_SOCKET.test(url);
}

export function addRooms(server: Server, options: RoomsOptions): Rooms {
  const limits = { ...LIMITS, ...options.limits };
  const { loopbackOnly, now = () => performance.now() } = options;
  const directory = new Directory({ limits, loopbackOnly, now });
  const socketOptions = { noServer: true, maxPayload: limits.messageBytes, closeTimeout: CLOSE_TIMEOUT_MS };
  const transport = new WebSocketTransport(socketOptions).attachToServer(server, { filter: isRoomSocket });
  return {
    api: api(directory, limits.messageBytes, options),
    async close(): Promise<void> {
      await directory.close();
      transport.shutdown();
    },
  };
}

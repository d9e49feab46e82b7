// A connection to a room over Colyseus. The library is large, so import this file only when a room is opened.
import { Client, type Room } from "@colyseus/sdk";
import * as v from "valibot";
import type { RoomTrouble } from "../model/room.ts";
import type { Connect, Connection, ConnectionListener } from "./connection.ts";
import { JOIN_PATH, MESSAGE_TYPE, type SeatAnswer, type SeatRequest, SOCKET_PATH, seatAnswerSchema } from "./door.ts";
import type { ServerMessage } from "./protocol.ts";
import { headersFor } from "./server-address.ts";

const PATIENCE_MS = 8000;

/** What a proxy answers while the server behind it is down. */
const GATEWAY_STATUSES = [502, 503, 504];

const encoder = new TextEncoder();

async function askForSeat(
  server: string,
  secret: string | undefined,
  request: SeatRequest,
  signal: AbortSignal,
): Promise<SeatAnswer> {
  const response = await fetch(new URL(JOIN_PATH, server), {
    method: "POST",
    headers: headersFor(secret),
    body: JSON.stringify(request),
    signal,
  });
  if (GATEWAY_STATUSES.includes(response.status)) return { trouble: "unreachable" };
  // A static host answers with a page of its own, whatever the status.
  if (!response.headers.get("content-type")?.includes("json")) return { trouble: "noServer" };
  const answer = v.safeParse(seatAnswerSchema, await response.json());
  return answer.success ? answer.output : { trouble: "noServer" };
}

function listenTo(room: Room, listener: ConnectionListener): Connection {
  // A player returns by joining again, which also works after a reload.
  room.reconnection.enabled = false;
  // The handlers stay after closing, since Colyseus warns of each message on its way that finds none.
  let listening: ConnectionListener | null = listener;
  room.onMessage(MESSAGE_TYPE, (message: ServerMessage) => listening?.receive(message));
  room.onLeave(() => listening?.closed());
  return {
    send: (message) => room.sendBytes(MESSAGE_TYPE, encoder.encode(JSON.stringify(message))),
    close(): void {
      listening = null;
      room.connection.close();
    },
  };
}

/** Without a `secret`, the player is not rated. */
type Options = Readonly<{ secret?: string; patienceMs?: number }>;

/** `server` is the game's address on the server, with its final slash. After `close`, the listener hears nothing. */
export function connectTo(server: string, { secret, patienceMs = PATIENCE_MS }: Options = {}): Connect {
  return (target, join, listener) =>
    new Promise((resolve) => {
      const attempt = new AbortController();
      const timer = setTimeout(() => {
        attempt.abort();
        resolve("unreachable");
      }, patienceMs);

      async function enter(): Promise<Connection | RoomTrouble> {
        const answer = await askForSeat(server, secret, { target, join }, attempt.signal);
        if ("trouble" in answer) return answer.trouble;
        const sockets = new URL(SOCKET_PATH, new URL(answer.server ?? "", server));
        const room = await new Client(sockets.href).consumeSeatReservation(answer.seat);
        const connection = listenTo(room, listener);
        if (attempt.signal.aborted) connection.close();
        return connection;
      }

      void enter()
        .then(resolve, () => resolve("unreachable"))
        .finally(() => clearTimeout(timer));
    });
}

// Adds the rooms and the API to an HTTP server, be it the game's own or Vite's. It builds each part once.
import type { IncomingMessage, Server } from "node:http";
import { WebSocketTransport } from "@colyseus/ws-transport";
import type { Express } from "express";
import pTimeout from "p-timeout";
import { SOCKET_PATH } from "../net/door.ts";
import { ALONE, type Cluster } from "./cluster/cluster.ts";
import type { DatabasePlace } from "./database/connect.ts";
import { Database } from "./database/database.ts";
import { sweep } from "./database/sweep.ts";
import { Directory } from "./hosting/directory.ts";
import { LocalRooms } from "./hosting/local-rooms.ts";
import { type ApiOptions, api } from "./http/api.ts";
import { Judge } from "./judge/judge.ts";
import { LIMITS, type Limits } from "./limits.ts";
import type { Log } from "./log.ts";
import { createMetrics } from "./metrics.ts";
import type { Parts } from "./parts.ts";
import { RateLimits } from "./rate-limits.ts";

export type ServiceOptions = ApiOptions &
  /** A test gives its own clocks. */
  Partial<Pick<Parts, "now" | "date">> &
  Readonly<{
    loopbackOnly: boolean;
    database: DatabasePlace;
    log: Log;
    /** judge/thread.ts, in a form that Node can run. */
    judge: URL;
    cluster?: Cluster;
    limits?: Partial<Limits>;
  }>;

export type Services = Readonly<{
  /** The caller mounts it at the game's address. */
  api: Express;
  /** Lets no more matches start, and resolves when those under way have ended, or have had their time. */
  drain(): Promise<void>;
  /** Says goodbye to every player. */
  close(): Promise<void>;
}>;

/** Colyseus adds the ids of its process and of the room to the path. */
const ROOM_SOCKET = new RegExp(`^/([^?]*/)?${SOCKET_PATH}/[\\w-]+/[\\w-]+\\?sessionId=[\\w-]+$`);

/** How long a browser has to answer the closing of its WebSocket. */
const CLOSE_TIMEOUT_MS = 1000;
const SWEEP_EVERY_MS = 3_600_000;

export function isRoomSocket({ url = "" }: IncomingMessage): boolean {
  return ROOM_SOCKET.test(url);
}

async function sweepAll({ database, date }: Parts): Promise<void> {
  // A failure has been logged, and the next sweep takes up the rest.
  while (await database.use((db) => sweep(db, date())).catch(() => false));
}

export function addServices(server: Server, options: ServiceOptions): Services {
  const { loopbackOnly, log, cluster = ALONE, now = () => performance.now(), date = () => Date.now() } = options;
  const limits = { ...LIMITS, ...options.limits };
  const database = new Database(options.database, log);
  const judge = new Judge(options.judge, limits, log);
  const rates = new RateLimits(cluster, limits);
  const metrics = createMetrics();
  const parts: Parts = { limits, rates, cluster, database, judge, log, metrics, loopbackOnly, now, date };
  const rooms = new LocalRooms(parts);
  const directory = new Directory(parts, rooms);
  const socketOptions = { noServer: true, maxPayload: limits.messageBytes, closeTimeout: CLOSE_TIMEOUT_MS };
  const transport = new WebSocketTransport(socketOptions).attachToServer(server, { filter: isRoomSocket });
  const sweeper = setInterval(() => void sweepAll(parts), SWEEP_EVERY_MS);
  void sweepAll(parts);
  return {
    api: api(parts, directory, rooms, options),
    drain: () => pTimeout(rooms.drain(), { milliseconds: limits.drainSeconds * 1000, message: false }),
    async close(): Promise<void> {
      clearInterval(sweeper);
      directory.close();
      rooms.close();
      transport.shutdown();
      await judge.close();
      await Promise.all([database.close(), cluster.close()]);
    },
  };
}

// Serves a built game with its rooms, on one port. The build bundles this file for the `lianliankan` command.
import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { setFlagsFromString } from "node:v8";
import express from "express";
import ipaddr from "ipaddr.js";
import { addRooms, isRoomSocket, type RoomsOptions } from "./rooms.ts";

export type ServerOptions = Omit<RoomsOptions, "loopbackOnly"> &
  Readonly<{
    /** 0 takes a free one. */
    port: number;
    host: string;
    /** The built game. */
    folder: string;
    /** The path of the game on the server, with a slash at each end. */
    base?: string;
  }>;

export type RunningServer = Readonly<{ port: number; stop(): Promise<void> }>;

/** Resolves once it is listening, or rejects with Node's error. */
export async function startServer({
  port,
  host,
  folder,
  base = "/",
  ...options
}: ServerOptions): Promise<RunningServer> {
  // V8 would let the heap grow to several times what the rooms hold before it collects the boards of past rounds.
  setFlagsFromString("--heap-growing-percent=60");
  const app = express().disable("x-powered-by");
  // In any other setting, Express shows stack traces to visitors.
  app.set("env", "production");
  const server = createServer(app);
  await once(server.listen(port, host), "listening");
  const bound = server.address() as AddressInfo;

  const loopbackOnly = ipaddr.process(bound.address).range() === "loopback" && !options.behindProxy;
  const rooms = addRooms(server, { ...options, loopbackOnly });
  server.on("upgrade", (request, socket) => {
    if (!isRoomSocket(request)) socket.destroy();
  });
  const files = express.static(folder, { setHeaders: (response) => response.setHeader("cache-control", "no-cache") });
  app.use(base, rooms.api);
  app.use(base, files);

  async function stop(): Promise<void> {
    const closed = once(server.close(), "close");
    await rooms.close();
    server.closeAllConnections();
    await closed;
  }
  let stopped: Promise<void> | undefined;
  return { port: bound.port, stop: () => (stopped ??= stop()) };
}

// Serves a built game with its rooms and its API, on one port. The build bundles this file for the `lianliankan` command.
import { once } from "node:events";
import { createServer, type Server } from "node:http";
import type { AddressInfo } from "node:net";
import { setFlagsFromString } from "node:v8";
import express from "express";
import ipaddr from "ipaddr.js";
import { ALONE, type Cluster } from "./cluster/cluster.ts";
import { gamePage } from "./http/page.ts";
import { addServices, isRoomSocket, type ServiceOptions } from "./services.ts";
import type { Settings } from "./settings.ts";

export { readSettings } from "./settings.ts";

export type ServerOptions = Omit<ServiceOptions, "loopbackOnly" | "cluster"> &
  Settings &
  Readonly<{
    /** 0 takes a free one. */
    port: number;
    host: string;
    /** The built game. */
    folder: string;
    /** The path of the game on the server, with a slash at each end. */
    base?: string;
  }>;

/** `drain` waits for the matches under way. `stop` ends the server at once, and may be called twice. */
export type RunningServer = Readonly<{ port: number; drain(): Promise<void>; stop(): Promise<void> }>;

const HEADERS = { "x-content-type-options": "nosniff", "referrer-policy": "no-referrer" };

async function clusterFor(
  { redisUrl, publicAddress, log, base = "/" }: ServerOptions,
  server: Server,
): Promise<Cluster> {
  if (!redisUrl) return ALONE;
  const { address, family, port } = server.address() as AddressInfo;
  if (!publicAddress && ipaddr.parse(address).range() === "unspecified")
    throw new Error("With REDIS_URL, set PUBLIC_ADDRESS to where a browser reaches this very process.");
  const ownAddress = `//${family === "IPv6" ? `[${address}]` : address}:${port}${base}`;
  const { joinCluster } = await import("./cluster/redis-cluster.ts");
  return joinCluster(redisUrl, publicAddress ?? ownAddress, log);
}

/** Resolves once it is listening. It rejects with Node's error if it can't listen, and else with the cause in words. */
export async function startServer(options: ServerOptions): Promise<RunningServer> {
  const { port, host, folder, base = "/", behindProxy, publicAddress, log } = options;
  // V8 would let the heap grow to several times what the rooms hold before it collects the boards of past rounds.
  setFlagsFromString("--heap-growing-percent=60");
  const app = express().disable("x-powered-by");
  // In any other setting, Express shows stack traces to visitors.
  app.set("env", "production");
  app.set("trust proxy", behindProxy ? 1 : false);
  const server = createServer();
  await once(server.listen(port, host), "listening");
  const bound = server.address() as AddressInfo;
  const cluster = await clusterFor(options, server).catch((error: unknown) => {
    server.close();
    throw error;
  });

  const loopbackOnly = ipaddr.process(bound.address).range() === "loopback" && !behindProxy;
  const services = addServices(server, { ...options, loopbackOnly, cluster });
  // In a cluster the public address is one process's, and links must outlive that.
  if (cluster === ALONE && publicAddress?.startsWith("http"))
    app.locals.home = services.api.locals.home = publicAddress;
  server.on("request", app).on("upgrade", (request, socket) => {
    if (!isRoomSocket(request)) socket.destroy();
  });
  app.use((_request, response, next) => {
    response.set(HEADERS);
    next();
  });
  const files = express.static(folder, { setHeaders: (response) => response.setHeader("cache-control", "no-cache") });
  app.use(base, services.api);
  app.use(base, express.Router().get(["/", "/index.html"], gamePage(folder, cluster !== ALONE)), files);
  const database = "url" in options.database ? "PostgreSQL" : options.database.file;
  log.info({ port: bound.port, database, clustered: cluster !== ALONE }, "The server has started.");

  async function stop(): Promise<void> {
    const closed = once(server.close(), "close");
    await services.close();
    server.closeAllConnections();
    await closed;
    log.info("The server has stopped.");
  }
  let stopped: Promise<void> | undefined;
  return { port: bound.port, drain: services.drain, stop: () => (stopped ??= stop()) };
}

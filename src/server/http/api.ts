// The server's HTTP API: its routes together, and what holds for all of them. docs/server-api.md describes it.
import express, { type ErrorRequestHandler, type Express, type RequestHandler } from "express";
import { REFUSALS, type Refusal, Refused } from "../../net/api.ts";
import type { Directory } from "../hosting/directory.ts";
import type { LocalRooms } from "../hosting/local-rooms.ts";
import type { Parts } from "../parts.ts";
import { linkRoutes } from "./link-routes.ts";
import { operatorRoutes } from "./operator-routes.ts";
import { playerRoutes } from "./player-routes.ts";
import { resultRoutes } from "./result-routes.ts";
import { seatRoutes } from "./seat-routes.ts";

export type ApiOptions = Readonly<{
  /** The origin of a static copy of the game that may use this server. */
  allowOrigin?: string;
  /** Whether one reverse proxy stands in front, and adds each player's address to `X-Forwarded-For`. */
  behindProxy?: boolean;
}>;

/** Without these headers, a browser lets no other site ask for anything, and a WebSocket is useless without a seat. */
function allowing(origin: string): RequestHandler {
  return (_request, response, next) => {
    response.set({
      "access-control-allow-origin": origin,
      "access-control-allow-headers": "content-type, authorization",
      "access-control-allow-methods": "GET, POST, PUT, DELETE",
      "access-control-max-age": "7200",
    });
    next();
  };
}

/** A request is logged by its route's pattern, since its own address may hold a circle's id. */
function observing({ metrics, log }: Parts): RequestHandler {
  return (request, response, next) => {
    const stopTimer = metrics.requestSeconds.startTimer();
    response.set("cache-control", "no-store").once("finish", () => {
      const route = request.route ? `${request.method} ${request.route.path}` : "none";
      const labels = { route, status: response.statusCode };
      log.debug({ ...labels, ms: Math.round(1000 * stopTimer(labels)) }, "A request was answered.");
    });
    next();
  };
}

function refusing({ log }: Parts): ErrorRequestHandler {
  function refusalFor(error: { status?: number }): Refusal {
    if (error instanceof Refused) return error.refusal;
    // Express gives a status to a body or an address that it can't read.
    if (error.status) return error.status === REFUSALS.tooLarge ? "tooLarge" : "badRequest";
    log.error({ error }, "A request has failed.");
    return "later";
  }
  return (error, _request, response, _next) => {
    const refusal = refusalFor(error);
    response.status(REFUSALS[refusal]).json({ refusal });
  };
}

export function api(parts: Parts, directory: Directory, rooms: LocalRooms, options: ApiOptions): Express {
  const app = express().disable("x-powered-by");
  app.set("trust proxy", options.behindProxy ? 1 : false);
  app.use("/api", observing(parts));
  if (options.allowOrigin) app.use("/api", allowing(options.allowOrigin));
  app.use(operatorRoutes(parts, rooms), seatRoutes(parts, directory));
  app.use(resultRoutes(parts), playerRoutes(parts), linkRoutes(parts), refusing(parts));
  return app;
}

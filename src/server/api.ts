// The server's HTTP API. Colyseus's own routes are never mounted: they take bodies of 8 MB, answer any origin, and
// believe the address in a request's headers.
import express, { type ErrorRequestHandler, type Express, type RequestHandler } from "express";
import * as v from "valibot";
import { HEALTH_PATH, JOIN_PATH, type SeatAnswer, seatRequestSchema } from "../net/door.ts";
import { PROTOCOL_VERSION } from "../net/protocol.ts";
import { countedAddress } from "./census.ts";
import type { Directory } from "./directory.ts";

export type ApiOptions = Readonly<{
  /** The origin of a static copy of the game that may use these rooms. */
  allowOrigin?: string;
  /** Whether one reverse proxy stands in front, and adds each player's address to `X-Forwarded-For`. */
  behindProxy?: boolean;
}>;

/** Every version of the page sends this much, whatever else has changed. */
const versionSchema = v.object({ join: v.object({ version: v.number() }) });

const BAD_REQUEST: SeatAnswer = { trouble: "badMessages" };

/** Without these headers, a browser lets no other site ask for a seat, and a WebSocket is useless without one. */
function allowing(origin: string): RequestHandler {
  return (_request, response, next) => {
    response.set({ "access-control-allow-origin": origin, "access-control-allow-headers": "content-type" });
    next();
  };
}

function seating(directory: Directory): RequestHandler {
  return async ({ body, ip }, response) => {
    const request = v.safeParse(seatRequestSchema, body);
    if (v.is(versionSchema, body) && body.join.version !== PROTOCOL_VERSION) {
      response.status(400).json({ trouble: "oldPage" } satisfies SeatAnswer);
    } else if (request.success) {
      const answer = await directory.seat(request.output, countedAddress(ip));
      response.status("seat" in answer ? 200 : 403).json(answer);
    } else {
      response.status(400).json(BAD_REQUEST);
    }
  };
}

/** Express's own answer to a body that is too long or no JSON would show a stack trace. */
const refuseBody: ErrorRequestHandler = (error, _request, response, _next) => {
  response.status(error.status ?? 400).json(BAD_REQUEST);
};

export function api(directory: Directory, bodyBytes: number, { allowOrigin, behindProxy }: ApiOptions): Express {
  const app = express();
  app.disable("x-powered-by");
  app.set("trust proxy", behindProxy ? 1 : false);
  if (allowOrigin) app.use("/api", allowing(allowOrigin));
  app.get(`/${HEALTH_PATH}`, (_request, response) => {
    response.set("cache-control", "no-store").json({ ok: true });
  });
  app.post(`/${JOIN_PATH}`, express.json({ limit: bodyBytes, inflate: false }), seating(directory), refuseBody);
  return app;
}

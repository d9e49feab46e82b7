// The way into a room. Colyseus's own routes are never mounted: they take bodies of 8 MB, answer any origin, and
// believe the address in a request's headers.
import { type ErrorRequestHandler, type RequestHandler, Router } from "express";
import * as v from "valibot";
import { JOIN_PATH, type SeatAnswer, seatRequestSchema } from "../../net/door.ts";
import { PROTOCOL_VERSION } from "../../net/protocol.ts";
import { countedAddress } from "../hosting/census.ts";
import type { Directory } from "../hosting/directory.ts";
import type { Parts } from "../parts.ts";
import { jsonBody, readerOf } from "./requests.ts";

/** Every version of the page sends this much, whatever else has changed. */
const versionSchema = v.object({ join: v.object({ version: v.number() }) });

const BAD_REQUEST: SeatAnswer = { trouble: "badMessages" };

function seating(directory: Directory): RequestHandler {
  return async (request, response) => {
    const { body, ip } = request;
    const asked = v.safeParse(seatRequestSchema, body);
    if (v.is(versionSchema, body) && body.join.version !== PROTOCOL_VERSION) {
      response.status(400).json({ trouble: "oldPage" } satisfies SeatAnswer);
    } else if (asked.success) {
      const answer = await directory.seat(asked.output, countedAddress(ip), readerOf(request));
      response.status("seat" in answer ? 200 : 403).json(answer);
    } else {
      response.status(400).json(BAD_REQUEST);
    }
  };
}

/** For a body that is too long, or no JSON. */
const refuseBody: ErrorRequestHandler = (error, _request, response, _next) => {
  response.status(error.status ?? 400).json(BAD_REQUEST);
};

export function seatRoutes({ limits }: Parts, directory: Directory): Router {
  return Router().post(`/${JOIN_PATH}`, jsonBody(limits.messageBytes), seating(directory), refuseBody);
}

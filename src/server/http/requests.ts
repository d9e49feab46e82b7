// What every route needs of a request: who sent it, whether they may, and its checked values.
import express, { type Request, type RequestHandler } from "express";
import * as v from "valibot";
import { Refused } from "../../net/api.ts";
import { readId } from "../../net/short-ids.ts";
import { countedAddress } from "../hosting/census.ts";
import { hashOf } from "../ids.ts";
import type { Parts } from "../parts.ts";
import type { Counted } from "../rate-limits.ts";

const BEARER = /^Bearer ([\w-]{32,64})$/;

/** The id of the player whose secret the request holds, if it holds one. */
export function readerOf(request: Request): string | null {
  const secret = BEARER.exec(request.get("authorization") ?? "")?.[1];
  return secret ? hashOf(secret) : null;
}

export function playerOf(request: Request): string {
  const player = readerOf(request);
  if (!player) throw new Refused("badRequest");
  return player;
}

export function checked<Output>(schema: v.GenericSchema<unknown, Output>, value: unknown): Output {
  const parsed = v.safeParse(schema, value, { abortEarly: true });
  if (!parsed.success) throw new Refused("badRequest");
  return parsed.output;
}

export function idIn({ params }: Request, name: string = "id"): string {
  const id = readId(String(params[name]));
  if (!id) throw new Refused("notFound");
  return id;
}

export function jsonBody(bytes: number): RequestHandler {
  return express.json({ limit: bytes, inflate: false });
}

/** A request past its limit is refused before its body is read. */
export function limited({ rates }: Parts, what: Counted): RequestHandler {
  return async (request, _response, next) => {
    next((await rates.allows(what, countedAddress(request.ip))) ? undefined : new Refused("tooManyTries"));
  };
}

export function answering(answer: (request: Request) => Promise<object>): RequestHandler {
  return async (request, response) => {
    response.json(await answer(request));
  };
}

/** The game's address with its final slash, as the player's browser or a chat's crawler has reached it. */
export function homeOf({ app, protocol, host, baseUrl }: Request): string {
  return app.locals.home ?? `${protocol}://${host}${baseUrl}/`;
}

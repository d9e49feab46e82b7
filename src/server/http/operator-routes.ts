// Health and metrics, for whoever runs the server.
import { type Request, Router } from "express";
import ipaddr from "ipaddr.js";
import { HEALTH_PATH } from "../../net/door.ts";
import type { LocalRooms } from "../hosting/local-rooms.ts";
import type { Parts } from "../parts.ts";

/** A proxy is near too, but says for whom it asks. */
function comesFromNearby({ socket, headers }: Request): boolean {
  const range = ipaddr.process(socket.remoteAddress ?? "0.0.0.0").range();
  const forwarded = ["x-forwarded-for", "x-real-ip", "forwarded"].some((name) => name in headers);
  return !forwarded && ["loopback", "private", "uniqueLocal"].includes(range);
}

/** However often health is asked for, the database is asked once in this long. */
const CHECK_MS = 1000;

export function operatorRoutes({ database, judge, metrics }: Parts, rooms: LocalRooms): Router {
  let check = { at: -Infinity, up: Promise.resolve(false) };
  function databaseIsUp(): Promise<boolean> {
    if (performance.now() - check.at > CHECK_MS) check = { at: performance.now(), up: database.isUp() };
    return check.up;
  }

  metrics.gauge("rooms", "Rooms in this process.", () => rooms.count);
  metrics.gauge("connections", "Players and spectators who are connected to this process.", () => rooms.census.total);
  metrics.gauge("posts_waiting", "Replays that wait for the judge.", () => judge.waiting);
  metrics.gauge("database_up", "Whether the database answers.", async () => Number(await databaseIsUp()));

  return (
    Router()
      // Rooms play on without the database, so a balancer must keep sending players here while it is down.
      .get(`/${HEALTH_PATH}`, async (_request, response) => {
        const ok = !rooms.closing;
        response.status(ok ? 200 : 503).json({ ok, database: await databaseIsUp() });
      })
      .get("/api/metrics", async (request, response, next) => {
        if (comesFromNearby(request))
          response.type(metrics.registry.contentType).send(await metrics.registry.metrics());
        else next();
      })
  );
}

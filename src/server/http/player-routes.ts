// A player's own data, and their circles.
import { type Request, Router } from "express";
import * as v from "valibot";
import { nameFits } from "../../model/names.ts";
import { type Circle, type Profile, Refused } from "../../net/api.ts";
import { circlesOf, createCircle, type Joining, joinCircle, readCircle, removeMember } from "../database/circles.ts";
import { asPlayer, deletePlayer, findPlayer, nameOf, rename } from "../database/players.ts";
import { pointsOf } from "../database/ratings.ts";
import { allowsName } from "../name-filter.ts";
import type { Parts } from "../parts.ts";
import { answering, checked, idIn, jsonBody, limited, playerOf, readerOf } from "./requests.ts";

const namingSchema = v.object({ name: v.pipe(v.string(), v.trim()) });

/** It may be empty. */
function nameIn({ body }: Request): string {
  const { name } = checked(namingSchema, body);
  if (!nameFits(name) || !allowsName(name)) throw new Refused("badName");
  return name;
}

export function playerRoutes(parts: Parts): Router {
  const { database, limits, date } = parts;
  const reading = limited(parts, "reads");
  const changing = [limited(parts, "changes"), jsonBody(limits.messageBytes)];
  const joining = (request: Request): Joining => ({ player: playerOf(request), at: date(), limits });

  function profile(request: Request): Promise<Profile> {
    const id = playerOf(request);
    return database.use(async (db) => {
      const row = await findPlayer(db, id);
      return {
        known: row !== undefined,
        name: nameOf({ id, name: row?.name ?? null }),
        points: row?.matches ? pointsOf(row) : null,
        matches: row?.matches ?? 0,
        circles: await circlesOf(db, id),
      };
    });
  }

  async function changeName(request: Request): Promise<Profile> {
    const [player, name] = [playerOf(request), nameIn(request)];
    const inForce = await database.use((db) =>
      asPlayer(db, player, date(), (transaction, row) => rename(transaction, row, name || null)),
    );
    if (name && inForce !== name) throw new Refused("badName");
    return profile(request);
  }

  async function forget(request: Request): Promise<object> {
    await database.use((db) => deletePlayer(db, playerOf(request)));
    return {};
  }

  function found(request: Request): Promise<Circle> {
    const name = nameIn(request);
    if (!name) throw new Refused("badName");
    return database.use((db) => createCircle(db, name, joining(request)));
  }

  function circle(request: Request): Promise<Circle> {
    return database.use((db) => readCircle(db, idIn(request), readerOf(request)));
  }

  function join(request: Request): Promise<Circle> {
    return database.use((db) => joinCircle(db, idIn(request), joining(request)));
  }

  async function remove(request: Request): Promise<object> {
    await database.use((db) => removeMember(db, idIn(request), idIn(request, "member"), joining(request)));
    return {};
  }

  return Router()
    .get("/api/player", reading, answering(profile))
    .put("/api/player", changing, answering(changeName))
    .delete("/api/player", changing, answering(forget))
    .post("/api/circles", changing, answering(found))
    .get("/api/circles/:id", reading, answering(circle))
    .post("/api/circles/:id/members", changing, answering(join))
    .delete("/api/circles/:id/members/:member", changing, answering(remove));
}

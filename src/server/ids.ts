// Ids that nobody can guess.
import { createHash, randomUUID } from "node:crypto";
import { NAME_PARTS } from "../model/room.ts";
import { ID_LENGTH } from "../net/short-ids.ts";

const sha256 = (text: string): Buffer => createHash("sha256").update(text).digest();

/** 132 bits of a hash, as text. */
export function hashOf(text: string): string {
  return sha256(text).toString("base64url").slice(0, 22);
}

/** The same player always gets the same id for the same thing, so that sending it twice stores it once. */
export function shortIdOf(player: string, thing: string): string {
  return sha256(`${player} ${thing}`).readBigUInt64BE().toString(36).padStart(ID_LENGTH, "0").slice(-ID_LENGTH);
}

export function randomShortId(): string {
  return shortIdOf("", randomUUID());
}

/** The number of the name that a player has until they type one. */
export function generatedNameOf(player: string): number {
  return sha256(player).readUInt32BE() % NAME_PARTS ** 2;
}

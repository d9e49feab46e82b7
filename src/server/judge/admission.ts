// Whether a true game may be posted now: by its seed, or by its date if it is a Daily.
// A seed is not stored until it is used. It holds the second of its making, and is signed for its player.
import { createHmac, randomBytes, timingSafeEqual } from "node:crypto";
import { SERVER_SEED } from "../../modes/address-text.ts";
import { Refused } from "../../net/api.ts";
import { KEPT_MS } from "../database/bests.ts";
import type { VerifiedGame } from "./examine.ts";

const HOUR_MS = 3_600_000;

/** The clocks of a player and of two servers may differ by this much. */
const SLACK_MS = 2000;

export type Claim = Readonly<{ key: string; player: string; at: number }>;

function signatureOf(stem: string, { key, player }: Claim): string {
  return createHmac("sha256", key).update(`${player} ${stem}`).digest("hex").slice(0, 12);
}

export function issueSeed(claim: Claim): string {
  const stem = `s${Math.floor(claim.at / 1000).toString(36)}-${randomBytes(3).toString("hex")}`;
  return `${stem}-${signatureOf(stem, claim)}`;
}

/** A Daily is open while it is that date anywhere: from midnight at UTC+14 to the next midnight at UTC−12. */
export function isDailyOpen(date: string, at: number): boolean {
  const sinceMidnightMs = at - Date.parse(date);
  return sinceMidnightMs >= -14 * HOUR_MS && sinceMidnightMs < 36 * HOUR_MS;
}

/** Throws a Refused. Whether the seed has been used before is for the database to say. */
export function admit({ seed, date, playedMs }: VerifiedGame, claim: Claim): void {
  if (date) {
    if (!isDailyOpen(date, claim.at)) throw new Refused("dayClosed");
    return;
  }
  if (!SERVER_SEED.test(seed)) throw new Refused("foreignSeed");
  const [second, chance, signature] = seed.split("-");
  const expected = signatureOf(`${second}-${chance}`, claim);
  if (!timingSafeEqual(Buffer.from(signature), Buffer.from(expected))) throw new Refused("foreignSeed");
  const passedMs = claim.at - 1000 * Number.parseInt(second.slice(1), 36);
  if (passedMs > KEPT_MS) throw new Refused("oldSeed");
  if (playedMs > passedMs + SLACK_MS) throw new Refused("tooEarly");
}

// Erases what the browser keeps for the player.

import { IDENTITY } from "../formats/identity.ts";
import { type Backend, keyOf, PREFIX } from "./key-value-store.ts";
import type { Records } from "./records.ts";

/** Without the identity, the player could no longer have a server delete what it holds of them. */
const KEPT = keyOf(IDENTITY, "");

/**
 * Resolves to false, with nothing erased, if the database can't be written. Reload the page afterwards, since what has
 * been read from the stores is still in memory.
 */
export async function eraseEverything(records: Records, backends: readonly (Backend | null)[]): Promise<boolean> {
  await records.flush();
  if (!(await records.write((archive) => archive.clear()))) return false;
  for (const backend of backends) {
    const keys = Array.from({ length: backend?.length ?? 0 }, (_, index) => backend?.key(index) ?? "");
    for (const key of keys) if (key.startsWith(PREFIX) && !key.startsWith(KEPT)) backend?.removeItem(key);
  }
  return true;
}

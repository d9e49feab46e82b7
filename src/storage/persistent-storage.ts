// Asks the browser to keep the game's data, which it may otherwise delete when space is short or after a week away.

import { PERSISTENCE } from "../formats/persistence.ts";
import type { KeyValueStore } from "./key-value-store.ts";

/**
 * Resolves to true if the browser refuses, or has no way to ask. Only the first call in a browser asks, since Firefox
 * puts the question to the player, and later calls resolve to false.
 */
export async function persistenceRefused(shared: KeyValueStore, manager: StorageManager | undefined): Promise<boolean> {
  if (shared.read(PERSISTENCE, "asked")) return false;
  shared.write(PERSISTENCE, "asked", {});
  return !(await manager?.persist?.().catch(() => false));
}

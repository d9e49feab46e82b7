// Asks the browser to keep the game's data, which it may otherwise delete when space is short or after a week away.

import * as v from "valibot";
import type { Format } from "../formats/format.ts";
import type { KeyValueStore } from "./key-value-store.ts";

/** It is there once the browser has been asked. It is no setting, because a backup must not carry it to another one. */
const ASKED: Format<object> = { name: "persistence", version: 1, schema: v.object({}) };

/**
 * Resolves to true if the browser refuses, or has no way to ask. Only the first call in a browser asks, since Firefox
 * puts the question to the player, and later calls resolve to false.
 */
export async function persistenceRefused(shared: KeyValueStore, manager: StorageManager | undefined): Promise<boolean> {
  if (shared.read(ASKED, "asked")) return false;
  shared.write(ASKED, "asked", {});
  return !(await manager?.persist?.().catch(() => false));
}

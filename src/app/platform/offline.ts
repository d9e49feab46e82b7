// Registers the service worker that keeps the whole game for offline play.

import type { Language } from "../../model/languages.ts";

let address = "";

async function register(): Promise<void> {
  try {
    await navigator.serviceWorker.register(address);
  } catch {
    // Plain HTTP and blocked storage allow no worker. The game plays on, online.
  }
}

/** Starts the download, so call it once the player has a board. With the same languages again it does nothing. */
export function keepOffline(languages: readonly Language[]): void {
  const wanted = `./sw.js?lang=${[...new Set(languages)].sort().join("&lang=")}`;
  if (wanted === address || !import.meta.env.PROD) return;
  // A lost connection abandons the download, and registering again starts it afresh.
  if (!address) addEventListener("online", () => void register());
  address = wanted;
  void register();
}

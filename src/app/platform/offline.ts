// Registers the service worker that keeps the whole game for offline play.

let asked = false;

async function register(): Promise<void> {
  try {
    await navigator.serviceWorker.register("./sw.js");
  } catch {
    // Plain HTTP and blocked storage allow no worker. The game plays on, online.
  }
}

/** Starts the download, so call it once the player has a board. Calling it again does nothing. */
export function keepOffline(): void {
  if (asked || !import.meta.env.PROD) return;
  asked = true;
  void register();
  // A lost connection abandons the download, and registering again starts it afresh.
  addEventListener("online", () => void register());
}

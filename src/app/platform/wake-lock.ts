// Keeps the screen on, where the browser allows that.

/** Returns a function that takes or releases the lock. It is cheap to call with an unchanged value. */
export function createWakeLock(): (wanted: boolean) => void {
  let request: Promise<WakeLockSentinel | null> | null = null;
  return (wanted) => {
    // A browser refuses the lock when the battery is low, and the game plays on without it.
    if (wanted) request ??= navigator.wakeLock?.request("screen").catch(() => null) ?? null;
    else {
      void request?.then((lock) => lock?.release());
      request = null;
    }
  };
}

// The browser's own stores.

/** Returns null where storage is blocked, in which case even reading the property throws. */
export function browserStorage(name: "localStorage" | "sessionStorage"): Storage | null {
  try {
    return window[name];
  } catch {
    return null;
  }
}

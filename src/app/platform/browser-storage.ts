// The browser's own stores.

/** Returns null where a store is missing or blocked. If it is blocked, even reading the property throws. */
export function browserStorage<Name extends "localStorage" | "sessionStorage" | "indexedDB">(
  name: Name,
): Window[Name] | null {
  try {
    return window[name] ?? null;
  } catch {
    return null;
  }
}

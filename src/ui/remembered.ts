// State that outlives its page, which is built anew whenever it is returned to.
import { useState } from "preact/hooks";

const latest = new Map<string, { owner: string; value: unknown }>();

/** Only the latest `owner` of each `name` is remembered. */
export function useRemembered<T>(name: string, owner: string, initial: T): [T, (value: T) => void] {
  const kept = latest.get(name);
  const [value, setValue] = useState(kept?.owner === owner ? (kept.value as T) : initial);
  function remember(next: T): void {
    latest.set(name, { owner, value: next });
    setValue(next);
  }
  return [value, remember];
}

// Like useState, but the value survives a visit to another page, which unmounts the component.
import { useState } from "preact/hooks";

const latest = new Map<string, { owner: string; value: unknown }>();

/** `owner` says what the value is about, such as a result's id. Each `name` retains only its latest owner's value. */
export function useRetainedState<T>(name: string, owner: string, initial: T): [T, (value: T) => void] {
  const retained = latest.get(name);
  const [value, setValue] = useState(retained?.owner === owner ? (retained.value as T) : initial);
  function update(next: T): void {
    latest.set(name, { owner, value: next });
    setValue(next);
  }
  return [value, update];
}

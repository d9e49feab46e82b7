// Asks MDN's compatibility data whether every browser at the floor has a feature.
import { createRequire } from "node:module";
import type { CompatData, Identifier, SimpleSupportStatement } from "@mdn/browser-compat-data";
import { FLOOR } from "./floor.ts";

export const DATA: CompatData = createRequire(import.meta.url)("@mdn/browser-compat-data");

/** Compares versions such as "15.4" and "≤18". A browser's preview counts as later than any of them. */
function isAtMost(version: string, floor: string): boolean {
  return version.replace("≤", "").localeCompare(floor, "en", { numeric: true }) <= 0;
}

function holdsAt(statement: SimpleSupportStatement, floor: string, prefixes: readonly string[]): boolean {
  const { version_added: added, version_removed: removed, flags, prefix, alternative_name: otherName } = statement;
  if (!added || flags || otherName || (prefix && !prefixes.includes(prefix))) return false;
  return isAtMost(added, floor) && !(removed && isAtMost(removed, floor));
}

/** A feature that the data does not describe passes. `prefixes` are the vendor prefixes that it is also written with. */
export function isAtFloor(feature: Identifier | undefined, prefixes: readonly string[] = []): boolean {
  const support = feature?.__compat?.support;
  if (!support) return true;
  return (Object.keys(FLOOR) as (keyof typeof FLOOR)[]).every((browser) =>
    [support[browser] ?? []].flat().some((statement) => holdsAt(statement, FLOOR[browser], prefixes)),
  );
}

export function childrenOf(feature: Identifier): [name: string, feature: Identifier][] {
  return Object.entries(feature).filter((entry): entry is [string, Identifier] => entry[0] !== "__compat");
}

// The print of a seal, which scripts/art/seals has carved, and the player's progress with all of them.
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { SealName } from "../../content/seals.ts";
import type { SealProgress } from "../../progress/seals.ts";
import { sealProgress } from "../../progress/seals.ts";
import { useUi } from "../context.ts";
import "./seal-print.css";

export function useSeals(): SealProgress[] {
  const { summary, waiting } = useUi().state.library;
  return useMemo(() => sealProgress(summary, waiting), [summary]);
}

/** It needs paper behind it. One that is not earned yet is only a dent in the paper. */
export function SealPrint({ name, blank }: { name: SealName; blank?: boolean }): JSX.Element {
  const { href } = new URL(`../../../assets/seals/${name}.svg`, import.meta.url);
  return <img class={`seal-print ${blank ? "blank" : ""}`} src={href} alt="" width="200" height="200" />;
}

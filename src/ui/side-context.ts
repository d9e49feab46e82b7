// What a component of a side page gets: the same as any other, with more words.
import { useMemo } from "preact/hooks";
import { type Ui, useUi } from "./context.ts";
import { type AllTexts, withSideTexts } from "./texts/side/index.ts";

export type SideUi = Omit<Ui, "t"> & Readonly<{ t: AllTexts }>;

export function useSideUi(): SideUi {
  const { state, actions, t } = useUi();
  return { state, actions, t: useMemo(() => withSideTexts(t, state.language), [t]) };
}

// What a component of a side page gets: the same as any other, with more words.
import { type Ui, useUi } from "./context.ts";
import { type AllTexts, withSideTexts } from "./texts/side/index.ts";

export type SideUi = Omit<Ui, "t"> & Readonly<{ t: AllTexts }>;

export function useSideUi(): SideUi {
  const { state, actions, t } = useUi();
  return { state, actions, t: withSideTexts(t, state.language) };
}

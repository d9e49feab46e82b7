// Gives every component the state, the actions and the translate function.
import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Translate } from "../words/translate.ts";
import type { Actions, UiState } from "./state.ts";

export type Ui = Readonly<{ state: UiState; actions: Actions; t: Translate }>;

export const UiContext = createContext<Ui | null>(null);

export function useUi(): Ui {
  const ui = useContext(UiContext);
  if (!ui) throw new Error("A component was rendered outside the app's root.");
  return ui;
}

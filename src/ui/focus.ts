// Moves the focus as pages open and close.
import type { UiState } from "./state.ts";

/** A page is rendered afresh when the player returns to it, so the control that had the focus is found again by name. */
const nameOf = (control: Element): string => control.getAttribute("aria-label") ?? control.textContent ?? "";

/** `loading` says that the top page is still being downloaded. The focus moves into it when it has arrived. */
export function followFocus(root: HTMLElement): (state: UiState, loading: boolean) => void {
  let shown: { path: string; setup: unknown; loading: boolean } | null = null;
  let focused: Element | null = null;
  const lastFocused = new Map<string, string>();

  root.addEventListener("focusin", ({ target }) => {
    if (target instanceof Element) focused = target;
    if (shown && target instanceof HTMLButtonElement) lastFocused.set(shown.path, nameOf(target));
  });

  /** When the focused control is removed, as “No thanks” is after a click, the focus moves to the panel or the board. */
  function restoreLostFocus(): void {
    if (!focused || focused.isConnected || document.activeElement !== document.body) return;
    (root.querySelector<HTMLElement>(".page .panel") ?? root.querySelector("[role=grid]"))?.focus({
      preventScroll: true,
    });
  }
  root.addEventListener("click", () => setTimeout(restoreLostFocus));

  return ({ pages, game }, loading) => {
    const path = pages.map((page) => page.name).join("/");
    const before = shown;
    shown = { path, setup: game?.setup, loading };
    if (before?.path === path && before.setup === shown.setup && before.loading === loading) {
      restoreLostFocus();
      return;
    }
    const returned = path !== "" && before?.path.startsWith(`${path}/`);
    const opener = [...root.querySelectorAll<HTMLElement>(".page button")].find(
      (button) => returned && nameOf(button) === lastFocused.get(path),
    );
    const first = path === "" ? ["[role=grid]"] : [".page [data-preselected]", ".page .panel"];
    const target = opener ?? first.map((selector) => root.querySelector<HTMLElement>(selector)).find(Boolean);
    target?.focus({ preventScroll: true });
  };
}

export function focusBoard(): void {
  document.querySelector<HTMLElement>("[role=grid]")?.focus({ preventScroll: true });
}

// Moves the focus as pages open and close.
import type { UiState } from "./state.ts";

/** A page is built anew when it is returned to, so its control is found again by name. */
const nameOf = (control: Element): string => control.getAttribute("aria-label") ?? control.textContent ?? "";

export function followFocus(root: HTMLElement): (state: UiState) => void {
  let shown: { path: string; setup: unknown } | null = null;
  let focused: Element | null = null;
  const lastFocused = new Map<string, string>();

  root.addEventListener("focusin", ({ target }) => {
    if (target instanceof Element) focused = target;
    if (shown && target instanceof HTMLButtonElement) lastFocused.set(shown.path, nameOf(target));
  });

  /** A control that goes, as “No thanks” does, would leave the focus nowhere. */
  function rescueFocus(): void {
    if (!focused || focused.isConnected || document.activeElement !== document.body) return;
    (root.querySelector<HTMLElement>(".page .panel") ?? root.querySelector("[role=grid]"))?.focus({
      preventScroll: true,
    });
  }
  root.addEventListener("click", () => setTimeout(rescueFocus));

  return ({ pages, game }) => {
    const path = pages.map((page) => page.name).join("/");
    const before = shown;
    shown = { path, setup: game?.setup };
    if (before?.path === path && before.setup === shown.setup) {
      rescueFocus();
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

// Runs in the page, and plays with synthetic events. That is much faster than real input, and is used by the rows that
// measure no time.
import { findLinks, parseGrid } from "../../../src/rules/index.ts";

declare global {
  interface Window {
    /** Clicks buttons or choices in turn, by the start of their names, waiting for each. */
    pressButtons(names: string[]): Promise<void>;
    /** Removes a pair from the first board, if it has a move. */
    removePair(): void;
  }
}

const PATIENCE_MS = 30_000;
const POLL_MS = 10;

function controlNamed(name: string): HTMLElement | undefined {
  const nameOf = (control: HTMLElement): string => (control.ariaLabel ?? control.textContent).trim();
  const controls = [...document.querySelectorAll<HTMLElement>("button, label")].filter(
    (control) => nameOf(control).startsWith(name) && !control.closest("[aria-hidden=true]"),
  );
  return controls.findLast((control) => nameOf(control) === name) ?? controls.at(-1);
}

window.pressButtons = async (names): Promise<void> => {
  for (const name of names) {
    for (const deadline = Date.now() + PATIENCE_MS; !controlNamed(name); ) {
      if (Date.now() > deadline) throw new Error(`There is no button "${name}".`);
      await new Promise((resolve) => setTimeout(resolve, POLL_MS));
    }
    controlNamed(name)?.click();
    // The page is refreshed in a microtask.
    await Promise.resolve();
  }
};

window.removePair = (): void => {
  const rows = [...(document.querySelector("[role=grid]")?.children ?? [])];
  const cells = rows.map((row) => [...row.querySelectorAll<HTMLElement>("[role=gridcell]")]);
  const symbol = ({ dataset }: HTMLElement): string => dataset.face ?? (dataset.cell === "empty" ? "." : "#");
  const link = findLinks(parseGrid(cells.map((row) => row.map(symbol).join("")).join("/"))).at(0);
  for (const { row, col } of link ? [link.from, link.to] : []) {
    const { x, y, width, height } = cells[row][col].getBoundingClientRect();
    const init = {
      bubbles: true,
      isPrimary: true,
      pointerType: "mouse",
      clientX: x + width / 2,
      clientY: y + height / 2,
    };
    for (const type of ["pointerdown", "pointerup"]) cells[row][col].dispatchEvent(new PointerEvent(type, init));
  }
};

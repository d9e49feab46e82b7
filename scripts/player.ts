// A scripted player. It reads the accessible grid and uses real input, as docs/interface.md describes.
import type { Locator, Page } from "@playwright/test";
import { type Cell, cellAt, findLinks, finish, parseGrid, type Shift, solve, withIce } from "../src/rules/index.ts";

export type Move = [Cell, Cell];

export class Player {
  readonly page: Page;

  /** Which board it plays, where there are two. */
  readonly seat: number;

  constructor(page: Page, seat = 0) {
    this.page = page;
    this.seat = seat;
  }

  /** It is found only once the board's faces have been drawn. */
  get grid(): Locator {
    return this.page.locator("body:not([data-screen=preparing]) [role=grid]").nth(this.seat);
  }

  /** By the start of its name. */
  button(name: string): Locator {
    return this.page.getByRole("button", { name: new RegExp(`^${name}`) });
  }

  screen(): Promise<string | null> {
    return this.page.locator("body").getAttribute("data-screen");
  }

  async hud(name: string): Promise<number> {
    const meter = this.page.locator(`[data-${this.seat > 0 ? "rival-" : ""}hud=${name}]`);
    const value = await meter.getAttribute("data-value");
    if (value === null) throw new Error(`The HUD's ${name} has no value.`);
    return Number(value);
  }

  cell({ row, col }: Cell): Locator {
    return this.grid.locator("[role=row]").nth(row).locator("[role=gridcell]").nth(col);
  }

  /** The board as laid out on screen, in board text with `/` between rows. A hidden face is `?`. */
  async board(): Promise<string> {
    return (await this.#read()).text;
  }

  async centres(cells: readonly Cell[]): Promise<{ x: number; y: number }[]> {
    const { x, y, size } = await this.#read();
    return cells.map(({ row, col }) => ({ x: x + (col + 0.5) * size, y: y + (row + 0.5) * size }));
  }

  /** With no pause between the clicks. */
  async click(...cells: Cell[]): Promise<void> {
    for (const { x, y } of await this.centres(cells)) await this.page.mouse.click(x, y);
  }

  /** Moves that clear the board; failing that, one legal move; failing that, a free link. */
  async plan(shift: Shift = "none"): Promise<Move[]> {
    const { text, ice } = await this.#read();
    const board = withIce(parseGrid(text), ice);
    const verdict = finish(solve(board, shift));
    if (verdict.kind === "clearable")
      return verdict.moves.map(([from, to]) => [cellAt(board, from), cellAt(board, to)]);
    const link = findLinks(board).at(0);
    if (link) return [[link.from, link.to]];
    const first = text.replaceAll("/", "").search(/\w/);
    return [[cellAt(board, first), cellAt(board, board.cells.lastIndexOf(board.cells[first]))]];
  }

  /** Sends all the clicks before it waits for any, which takes a third of the time. */
  async removePairs(count: number): Promise<void> {
    const points = await this.centres((await this.plan()).slice(0, count).flat());
    const session = await this.page.context().newCDPSession(this.page);
    const clicks = points.flatMap((point) =>
      (["mousePressed", "mouseReleased"] as const).map((type) =>
        session.send("Input.dispatchMouseEvent", { type, ...point, button: "left", clickCount: 1 }),
      ),
    );
    await Promise.all(clicks);
    await session.detach();
  }

  /** For a board where nothing slides, hides or grows. */
  async clearBoard(): Promise<void> {
    for (let left = await this.hud("pairs"); left > 0; ) {
      await this.removePairs(left);
      const before = left;
      left = await this.hud("pairs");
      if (left === before) throw new Error(`No pair went from ${await this.board()}`);
    }
  }

  #read(): Promise<{ text: string; ice: string; x: number; y: number; size: number }> {
    return this.grid.evaluate((grid) => {
      const rows = [...grid.children].map((row) => [...row.querySelectorAll<HTMLElement>("[role=gridcell]")]);
      const ground: Record<string, string> = { empty: ".", wall: "#" };
      const text = rows.map((row) =>
        row.map(({ dataset }) => dataset.face ?? ground[dataset.cell ?? ""] ?? "?").join(""),
      );
      const ice = rows.map((row) => row.map(({ dataset }) => (dataset.cell === "frozen" ? "*" : ".")).join(""));
      const { x, y, height } = grid.getBoundingClientRect();
      return { text: text.join("/"), ice: ice.join("/"), x, y, size: height / rows.length };
    });
  }
}

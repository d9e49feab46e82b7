import { expect, test } from "vitest";
import { BoardPresenter } from "../../src/app/presentation/board-presenter.ts";
import { LocalSession } from "../../src/app/session/local-session.ts";
import { rigged, wait } from "../support/games.ts";

test("no tile is hovered until the countdown is over", () => {
  const game = rigged("aa", { countdownMs: 3000 });
  const presenter = new BoardPresenter(new LocalSession(game.match, { changed() {}, save() {} }), 0, null);
  presenter.fit({ x: 0, y: 0, width: 400, height: 200 }, 1);
  presenter.pointer = { x: 190, y: 100 };
  const hover = () => presenter.frame(game.nowMs, false, true, true).hover;
  expect(hover()).toBeNull();
  wait(game, 3100);
  expect(hover()).toEqual({ row: 0, col: 0 });
});

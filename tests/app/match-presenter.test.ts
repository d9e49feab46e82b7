// What the page and the canvas are given of a match, with a real session on a clock that the test moves.

import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { Stopwatch } from "../../src/app/platform/time.ts";
import { MatchPresenter } from "../../src/app/presentation/match-presenter.ts";
import { heardEvents } from "../../src/app/presentation/sound-presenter.ts";
import { LocalSession } from "../../src/app/session/local-session.ts";
import { COUNTDOWN_MS } from "../../src/content/rules.ts";
import { Match } from "../../src/match/match.ts";
import { targetOf } from "../../src/match/referee/attacks.ts";
import { isShielded } from "../../src/model/combat.ts";
import { preparing } from "../../src/modes/dealing.ts";
import { firstRound } from "../../src/modes/descriptors/versus.ts";
import { EMPTY_SUMMARY } from "../../src/progress/summary.ts";
import { finish } from "../../src/rules/index.ts";
import { nextTargets } from "../../src/ui/versus/targets.ts";

let nowMs = 0;

beforeEach(() => void vi.spyOn(performance, "now").mockImplementation(() => nowMs));
afterEach(() => void vi.restoreAllMocks());

function present(choice) {
  const match = Match.start(finish(preparing(firstRound({ seed: "s", ...choice }))));
  const updates = [];
  const session = new LocalSession(match, { save() {}, changed: (events) => updates.push(events) });
  const presenter = new MatchPresenter(session, new Stopwatch(0), EMPTY_SUMMARY, { guideSeen: true });
  presenter.fit(
    match.boards.map(() => ({ x: 0, y: 0, width: 500, height: 400 })),
    1,
  );
  session.setSuspended(false);
  /** Returns the updates that the session made in that time. */
  function wait(ms) {
    nowMs += ms;
    session.catchUp();
    return updates.splice(0);
  }
  return { session, presenter, wait };
}

test.each([
  [
    ["leftKeys", "rightKeys"],
    [true, true],
  ],
  [
    ["gamepad", "gamepad"],
    [true, true],
  ],
  [
    ["mouse", "rightKeys"],
    [false, true],
  ],
  [
    ["touch", "touch"],
    [false, false],
  ],
  [null, [true, true]],
])("of two people on %j, these see a cursor at Go: %j", (devices, shown) => {
  const { presenter, wait } = present({ opponent: "human", devices });
  wait(COUNTDOWN_MS);
  expect(presenter.frames(false, true, false).map(({ cursor }) => cursor !== null)).toEqual(shown);
});

test("among six, the page is rendered whenever a small view changes, and not for a computer's other events", () => {
  const { session, presenter, wait } = present({ opponent: "normal", rivals: 5 });
  const smallViews = () =>
    session.boards.map((board) => {
      const { pairsLeft, combat } = board.hud();
      return [pairsLeft, combat.threat?.attack, combat.lockMs > 0, combat.blindMs > 0, isShielded(combat)];
    });
  const counts = { rendered: 0, skipped: 0 };
  while (session.nowMs < 30_000) {
    const before = { views: smallViews(), time: presenter.timeFacts().join() };
    const updates = wait(20);
    const rendered = updates.some((events) => presenter.changesPage(events));
    if (updates.length > 0) counts[rendered ? "rendered" : "skipped"]++;
    if (!rendered && presenter.timeFacts().join() === before.time) expect(smallViews()).toEqual(before.views);
  }
  expect(counts.skipped).toBeGreaterThan(counts.rendered);
});

test("the page marks the rival whom the referee would attack, and only one unless the lead is shared", () => {
  const { session, presenter, wait } = present({ opponent: "normal", rivals: 5 });
  const marked = () => nextTargets(presenter.pageState(false, null));
  for (let second = 0; second < 30; second++) {
    wait(1000);
    const left = session.boards.map((board) => board.hud().pairsLeft);
    expect(marked()).toContain(targetOf(session.boards, 0));
    expect(new Set(marked().map((seat) => left[seat]))).toEqual(new Set([Math.min(...left.slice(1))]));
  }
  session.play(0, { type: "aim", target: 4 });
  expect(marked()).toEqual([4]);
});

test("among six, a rival's attack on the player is heard only if it is a threat", () => {
  const { session } = present({ opponent: "hard", rivals: 5 });
  const heard = (type) => {
    const fired = { type: "attackFired", attack: "mirror", seat: 3 };
    return heardEvents(session, [fired, { type, attack: "mirror", from: 3, seat: 0 }]).map((event) => event.type);
  };
  expect([heard("attackAnnounced"), heard("attackDeflected")]).toEqual([["attackFired", "attackAnnounced"], []]);
});

// Every honest game verifies, and none that has been tampered with.

import fc from "fast-check";
import { describe, expect, test, vi } from "vitest";
import { DUELS } from "../../src/content/campaign/duels.ts";
import { CAMPAIGN } from "../../src/content/campaign/index.ts";
import { open, stamp } from "../../src/formats/format.ts";
import { REPLAY } from "../../src/formats/replay.ts";
import { Match } from "../../src/match/match.ts";
import { Playback } from "../../src/match/playback.ts";
import { raceAgainst } from "../../src/match/race.ts";
import { outcomeOf } from "../../src/match/standings.ts";
import { verifyReplay } from "../../src/match/verify.ts";
import { ATTACK_NAMES } from "../../src/model/combat.ts";
import { ITEM_NAMES } from "../../src/model/events.ts";
import { DIFFICULTIES } from "../../src/model/game.ts";
import { rankSeats } from "../../src/model/placings.ts";
import { peopleSeats } from "../../src/model/players.ts";
import { isRuling } from "../../src/model/rulings.ts";
import { preparing } from "../../src/modes/dealing.ts";
import { levelRequest } from "../../src/modes/descriptors/challenge.ts";
import { duelRequest, firstRound } from "../../src/modes/descriptors/versus.ts";
import { gameInfo } from "../../src/modes/game-info.ts";
import { GAME_KINDS } from "../../src/modes/index.ts";
import { gameInLink } from "../../src/modes/links.ts";
import { FACE_SYMBOLS, finish, SHIFT_NAMES } from "../../src/rules/index.ts";
import { seeds } from "../support/boards.ts";
import {
  act,
  actions,
  answer,
  classic,
  custom,
  move,
  playOut,
  press,
  requests,
  seatIn,
  start,
  typesOf,
  use,
  wait,
  zen,
} from "../support/games.ts";
import { matchOf, reloaded, versusMatch } from "../support/matches.ts";
import { mutatedJson } from "../support/mutations.ts";
import { check } from "../support/property.ts";

/** An online round has its server for a referee. tests/server/game-room.test.ts shows that it is refused. */
const VERIFIABLE_KINDS = GAME_KINDS.filter(({ name }) => name !== "online");

const fileOf = (match) => JSON.parse(JSON.stringify(stamp(REPLAY, match.replay())));

function figuresOf(match) {
  const { tally, clock } = match.boards[0].hud();
  return { ok: true, won: outcomeOf(match.boards, 0) === "won", score: tally.score, playedMs: clock.playedMs };
}

function ghostOf(request) {
  const recorded = start(request);
  playOut(recorded, 900);
  return raceAgainst(recorded.replay());
}

const versusRequests = (opponent, rivals) =>
  fc.record({ opponent, rivals, seed: seeds, rounds: fc.constantFrom(1, 3) }).map(firstRound);

const REQUESTS = {
  classic: fc.record({
    mode: fc.constant("classic"),
    level: fc.constantFrom(...DIFFICULTIES),
    seed: seeds,
    practice: fc.boolean(),
  }),
  challenge: fc.tuple(fc.integer({ min: 1, max: CAMPAIGN.length }), seeds).map((values) => levelRequest(...values)),
  versus: fc.oneof(
    versusRequests(fc.constantFrom("normal", "hard"), fc.integer({ min: 1, max: 5 })),
    versusRequests(fc.constant("human"), fc.constant(1)),
    fc.tuple(fc.integer({ min: 1, max: DUELS.length }), seeds).map((values) => duelRequest(...values)),
  ),
  marathon: fc.record({ mode: fc.constant("marathon"), seed: seeds }),
  daily: fc.integer({ min: 10, max: 28 }).map((day) => ({ mode: "daily", date: `2027-02-${day}` })),
  zen: requests(["zen"]),
  custom: requests(["custom"]),
  race: requests(["custom"]).map(ghostOf),
};

/** A mode that has no entry above is tried with the game that its bare link opens. */
const requestsOf = (mode) =>
  REQUESTS[mode] ?? seeds.map((seed) => gameInLink(new URLSearchParams({ mode }), { seed, date: "2027-02-10" }));

/** Plays the actions with a reload among them, and then leaves the game, plays on to its end, or lets time run out. */
function play({ request, script, ending }) {
  let match = matchOf(request);
  match.advanceTo(match.setup.rules.countdownMs);
  const people = peopleSeats(match.sources);
  for (const [index, action] of script.entries()) {
    if (index === 8) match = reloaded(match);
    if (index === 3 && match.boards.length > 2) match.submit(0, { type: "aim", target: 2 });
    act(seatIn(match, people[index % people.length]), action);
  }
  const own = seatIn(match, 0);
  for (let moves = 0; ending === "play" && moves < 160 && !match.over; moves++) {
    answer(own);
    wait(own, 330);
    move(own, moves);
  }
  if (ending === "idle") wait(own, 400_000);
  return match;
}

const gamesOf = (mode) =>
  fc.record({ request: requestsOf(mode), script: actions, ending: fc.constantFrom("play", "play", "idle", "leave") });

/** Every value in the data, with a function that replaces it. */
function leavesOf(node) {
  return Object.entries(node).flatMap(([key, value]) =>
    typeof value === "object" && value !== null
      ? leavesOf(value)
      : [{ key, value, set: (next) => Object.assign(node, { [key]: next }) }],
  );
}

/** Swaps the nth tile with the next one that has another face. Returns null if there is only one face. */
function withTilesSwapped(board, nth) {
  const cells = [...board];
  const tiles = [...cells.keys()].filter((index) => /\w/.test(cells[index]));
  const first = tiles[nth % tiles.length];
  const second = tiles.find((index) => cells[index] !== cells[first]);
  [cells[first], cells[second]] = [cells[second], cells[first]];
  return second === undefined ? null : cells.join("");
}

const OTHER_NAMES = [
  SHIFT_NAMES,
  ITEM_NAMES,
  ATTACK_NAMES,
  ["stillWater", "lanternlight", "carousel"],
  [...FACE_SYMBOLS],
];

/** A different value of the same kind, so that the file's schema has as little as possible to object to. */
function changed({ key, value }, nth) {
  if (typeof value === "boolean") return !value;
  if (typeof value === "number") return value > 0 ? value - 1 : 1;
  if (value === null) return key === "twist" ? "stillWater" : 1;
  if (key === "board") return withTilesSwapped(value, nth) ?? "";
  return OTHER_NAMES.find((names) => names.includes(value))?.find((name) => name !== value) ?? `${value}.`;
}

function changeOneOf(leaves, nth) {
  const leaf = leaves[nth % leaves.length];
  leaf.set(changed(leaf, nth));
}

describe.each(VERIFIABLE_KINDS.map(({ name }) => name))("%s", (mode) => {
  test("every honest game verifies, with its own score and time", () => {
    const scores = [];
    check(
      fc.property(gamesOf(mode), (game) => {
        const match = play(game);
        expect(verifyReplay(fileOf(match))).toEqual(figuresOf(match));
        scores.push(figuresOf(match).score);
      }),
      12,
    );
    expect(Math.max(...scores)).toBeGreaterThan(0);
  });

  test("none does with its board, a rule or a ruling changed", () => {
    let rulingsChanged = 0;
    check(
      fc.property(gamesOf(mode), fc.array(fc.nat(), { minLength: 3, maxLength: 3 }), (game, picks) => {
        const honest = fileOf(
          play({ ...game, script: [{ type: "use", item: "hint" }, { type: "answer" }, ...game.script] }),
        );
        const accepts = (tamper) => {
          const file = structuredClone(honest);
          tamper(file);
          return verifyReplay(file).ok;
        };
        for (const nth of picks) {
          const board = withTilesSwapped(honest.setup.board, nth);
          if (board) expect(accepts((file) => Object.assign(file.setup, { board }))).toBe(false);
          expect(accepts((file) => changeOneOf(leavesOf(file.setup.rules), nth))).toBe(false);
          const contentOf = (file) =>
            file.steps
              .filter(isRuling)
              .flatMap((step) => leavesOf(step).filter(({ key }) => !/afterMs|seat|type/.test(key)));
          if (contentOf(honest).length === 0) continue;
          expect(accepts((file) => changeOneOf(contentOf(file), nth))).toBe(false);
          rulingsChanged++;
        }
      }),
      5,
    );
    expect(rulingsChanged).toBeGreaterThan(0);
  });
});

describe("a forgery is refused for what it is:", () => {
  function wonClassic() {
    const game = classic();
    use(game, "shuffle");
    playOut(game, 700);
    return fileOf(game);
  }
  const reasonFor = (file) => verifyReplay(file).reason;

  test("Classic hard on a board of one pair", () => {
    const game = custom("aa");
    move(game);
    const file = fileOf(game);
    const { request, rules } = start({ mode: "classic", level: "hard", seed: "s", practice: false }).setup;
    expect(reasonFor({ ...file, setup: { ...file.setup, request } })).toMatch("rules");
    expect(reasonFor({ ...file, setup: { ...file.setup, request, rules } })).toMatch("board");
  });

  test("a sorted board as the reshuffle", () => {
    const file = wonClassic();
    expect(verifyReplay(file)).toMatchObject({ ok: true, won: true });
    const reshuffle = file.steps[1];
    reshuffle.board = [...reshuffle.board.replaceAll("\n", "")].sort().join("").match(/.{16}/g).join("\n");
    expect(reasonFor(file)).toMatch("Step 2");
  });

  test("a shuffle that is never answered", () => {
    const game = classic();
    playOut(game, 700);
    const file = fileOf(game);
    file.steps.unshift({ afterMs: 0, seat: 0, type: "use", item: "shuffle" });
    expect(reasonFor(file)).toMatch("Step");
    // Watched without a referee, it stops the clock only for as long as the rules allow.
    const playback = new Playback(open(REPLAY, file));
    playback.playTo(file.endMs);
    expect(playback.boards[0].hud().clock.playedMs).toBe(file.endMs - file.setup.rules.maxWaitMs);
  });

  test("an attack that nobody fired, and one that has been left out", () => {
    const match = versusMatch("hard");
    wait(match, 200_000);
    const file = fileOf(match);
    const at = file.steps.findIndex(({ type }) => type === "attack");
    expect(verifyReplay(file).ok).toBe(true);
    expect(reasonFor({ ...file, steps: file.steps.toSpliced(at, 0, file.steps[at]) })).toMatch("Step");
    expect(reasonFor({ ...file, steps: file.steps.toSpliced(at, 1) })).toMatch("Step");
  });

  test("a best of three that claims to have won a round which it lost", () => {
    const first = versusMatch("hard", { rounds: 3 });
    wait(first, 200_000);
    const secondAfter = (placings) => {
      const request = gameInfo(first.setup.request).nextRound(placings);
      return fileOf(Match.start(finish(preparing(request)), undefined, [first.replay()]));
    };
    expect(verifyReplay(secondAfter(first.placings)).ok).toBe(true);
    expect(reasonFor(secondAfter(rankSeats([1, 2], (one, other) => one - other)))).toMatch("round");
    expect(reasonFor({ ...secondAfter(first.placings), earlier: [] })).toMatch("missing");
  });
});

test("a slow referee answers before the player's next input once it is overdue, and that game verifies", () => {
  const game = classic();
  game.send({ type: "use", item: "shuffle" });
  wait(game, 5000);
  expect(game.hud().clock.playedMs).toBe(5000 - game.setup.rules.maxWaitMs);
  expect(typesOf(press(game, 0, 0))).toEqual(["reshuffled", "tileSelected"]);
  expect(verifyReplay(fileOf(game))).toMatchObject({ ok: true, won: false });
});

test("it stops at the first step that is wrong, and does no work for the rest", () => {
  const file = fileOf(zen("aabb/ccdd"));
  const forged = [{ type: "use", item: "shuffle" }, { type: "reshuffle", board: "aa", revision: 0 }, { type: "undo" }];
  file.steps = Array(1000)
    .fill(forged.map((step) => ({ afterMs: 0, seat: 0, ...step })))
    .flat();
  const answers = vi.spyOn(Match.prototype, "answer");
  expect(verifyReplay(file).reason).toMatch("Step 2 ");
  expect(answers).toHaveBeenCalledOnce();
  answers.mockRestore();
});

test("whatever it is given, it does not throw", () => {
  const game = zen("aabb/ccdd");
  use(game, "hint");
  playOut(game, 100);
  const damaged = mutatedJson(fileOf(game)).map((text) => JSON.parse(text));
  const verdicts = new Set();
  check(
    fc.property(fc.oneof(fc.anything(), damaged), (data) => {
      const { ok, reason } = verifyReplay(data);
      verdicts.add(ok);
      // Its own reasons are sentences. Anything else would be the message of a fault that was caught.
      if (!ok) expect(reason).toMatch(/^(The|Step|A round) /);
    }),
    300,
  );
  expect(verdicts).toEqual(new Set([true, false]));
});

// The rules of the five goals, played through a match.

import { describe, expect, it } from "vitest";
import { simulate } from "../../scripts/campaign/simulate.ts";
import { SAVE } from "../../src/formats/save.ts";
import { GOAL_FACES, placesByFace } from "../../src/rules/index.ts";
import {
  answer,
  link,
  move,
  press,
  progressOf,
  reload,
  startSetup,
  stateOf,
  textIn,
  throughJson,
  typesOf,
  use,
  wait,
} from "../support/games.ts";
import { dealLevel, EVERYTHING, faceOf, withGoalsOn } from "../support/goals.ts";

const BOMBS = { stock: { hint: 3, shuffle: 3, bomb: 3, hourglass: 0 } };
const goalsIn = (match) => match.hud().goals;

describe("lanterns", () => {
  const start = () => withGoalsOn("aac/bbc/#d#/.d.", { lanterns: { places: [6, 8], total: 2 } }, { shift: "up" });

  it("slide with the shift, and leave at the edge", () => {
    const match = start();
    expect(typesOf(link(match, 0, 0, 0, 1))).not.toContain("lanternFreed");
    expect(textIn(match)).toBe("bbc/#dc/.d#/...");
    const events = link(match, 0, 0, 0, 1);
    expect(events).toContainEqual({ type: "lanternFreed", from: { row: 1, col: 0 }, at: { row: 0, col: 0 }, left: 1 });
    expect(textIn(match)).toBe(".dc/.dc/..#/...");
    expect(goalsIn(match).lanterns).toEqual({ places: [8], total: 2 });
  });

  it("let the tiles behind them follow", () => {
    const match = withGoalsOn("aa/#c/bc/b#", { lanterns: { places: [2, 7], total: 2 } }, { shift: "up" });
    link(match, 0, 0, 0, 1);
    expect(textIn(match)).toBe("bc/bc/.#/..");
  });

  it("block a path", () => {
    const match = withGoalsOn("bbcc/da#a/deef/ggf#", { lanterns: { places: [6, 15], total: 2 } }, { shift: "up" });
    expect(typesOf(link(match, 1, 1, 1, 3))).toContain("pairRefused");
  });

  it("win the game with the last, and the tiles that are left burst for 10 a pair", () => {
    const match = withGoalsOn("aabb/#cc.", { lanterns: { places: [4], total: 1 } }, { shift: "up" });
    expect(typesOf(link(match, 0, 0, 0, 1)).at(-1)).toBe("gameWon");
    expect(match.hud()).toMatchObject({ pairsLeft: 0, tally: { pairs: 3, bombed: 2, score: 30 + 5 * 60 } });
  });
});

describe("keys and locks", () => {
  const locks = [
    { face: faceOf("4"), places: [0], open: false },
    { face: faceOf("5"), places: [3], open: false },
  ];
  const start = (rules) => withGoalsOn("abba/4455", { keys: { locks } }, { ice: "*..*/...." }, rules);

  it("a lock does not thaw, and opens only to its own keys", () => {
    const match = start();
    link(match, 0, 1, 0, 2);
    expect(typesOf(press(match, 0, 0))).toEqual(["pressBlocked"]);
    expect(typesOf(link(match, 1, 0, 1, 1))).toContain("lockOpened");
    expect(stateOf(match).ice).toBe("...*\n....");
    link(match, 1, 2, 1, 3);
    expect(typesOf(link(match, 0, 0, 0, 3)).at(-1)).toBe("gameWon");
  });

  it("a locked tile slides only once it is free", () => {
    const lock = { face: faceOf("4"), places: [0], open: false };
    const match = withGoalsOn("a.../b44./bacc", { keys: { locks: [lock] } }, { ice: "*.../..../....", shift: "down" });
    link(match, 1, 0, 2, 0);
    expect(textIn(match)).toBe("a.../.44./.acc");
    link(match, 1, 1, 1, 2);
    expect(textIn(match)).toBe("..../..../aacc");
  });

  it("bombed keys open their locks too", () => {
    const match = start(BOMBS);
    use(match, "bomb");
    expect(typesOf(press(match, 1, 3))).toContain("lockOpened");
  });

  it("offers a free link where only a key and a plain tile could meet", () => {
    const lock = { face: faceOf("4"), places: [2], open: false };
    const match = withGoalsOn(
      "4aa../..###/..#4#/..###",
      { keys: { locks: [lock] } },
      { ice: "..*../...../...../....." },
    );
    expect(match.hud().status).toMatchObject({ freeLink: true, awaiting: "nothing" });
  });
});

describe("firecrackers", () => {
  const fuse = (moves) => ({ firecrackers: { fuses: [{ face: faceOf("7"), moves, state: "lit" }], spareMoves: 0 } });
  const BOARD = "a77bdd/ceefba/cgfg..";

  it("linked with the fuse's last move, clear their neighbours with the nearest partners", () => {
    const match = withGoalsOn(BOARD, fuse(2));
    expect(link(match, 0, 4, 0, 5)).toContainEqual({ type: "fuseRanLow", moves: 1 });
    expect(link(match, 0, 1, 0, 2)).toContainEqual(expect.objectContaining({ type: "firecrackerBurst", pairs: 3 }));
    expect(textIn(match)).toBe("....../c..f../cgfg..");
    expect(match.hud()).toMatchObject({ combo: { count: 2 }, tally: { pairs: 5, bombed: 3, score: 60 } });
  });

  it("spare ice, and a tile whose only partner is frozen", () => {
    const match = withGoalsOn(BOARD, fuse(2), { ice: "*...../....*./......" });
    link(match, 0, 1, 0, 2);
    expect(textIn(match)).toBe("a..bdd/c..fba/cgfg..");
  });

  it("burnt down, cost 10 s once, and stay as a plain pair", () => {
    const match = withGoalsOn(BOARD, fuse(1));
    expect(typesOf(link(match, 0, 4, 0, 5))).toContain("fuseBurntDown");
    link(match, 0, 1, 0, 2);
    expect(textIn(match)).toBe("a..b../ceefba/cgfg..");
    expect(match.hud().clock.leftMs).toBe(50_000);
  });

  it("can use up the last of the time", () => {
    const match = withGoalsOn(BOARD, fuse(1), { time: "5" });
    link(match, 0, 4, 0, 5);
    expect(typesOf(wait(match, 10))).toContain("gameLost");
    expect(match.hud().clock.leftMs).toBe(0);
  });

  it("the hint goes for them", () => {
    expect(use(withGoalsOn(BOARD, fuse(1)), "hint")).toContainEqual({
      type: "hintShown",
      from: { row: 0, col: 1 },
      to: { row: 0, col: 2 },
    });
  });
});

describe("orders", () => {
  const table = ["a", "b"].map((symbol) => ({ face: faceOf(symbol), served: false }));
  const stages = [{ shape: "??????\n??????", kinds: 4, shift: "none", fresh: false, timeMs: 0 }];
  const start = () =>
    withGoalsOn("aabbcc/aaddee", { orders: { table, served: 0, guests: 3 } }, { ice: "....../.....*" }, { stages });

  it("count each guest once, and refill the board only when the table is served", () => {
    const match = start();
    expect(link(match, 0, 0, 0, 1)).toContainEqual(expect.objectContaining({ type: "orderServed", left: 2 }));
    expect(typesOf([...link(match, 1, 0, 1, 1), ...answer(match)])).toEqual([
      "tileSelected",
      "pairRemoved",
      "comboHit",
    ]);
    link(match, 0, 2, 0, 3);
    expect(typesOf(answer(match))).toContain("stageBegan");
    expect(match.hud().pairsLeft).toBe(6);
    expect(stateOf(match).ice).toBe("......\n.....*");
    const [order, ...others] = goalsIn(match).orders.table;
    expect(others).toEqual([]);
    expect(placesByFace(match.board.position().board)[order.face]).not.toEqual([]);
  });
});

describe("chain", () => {
  const start = () => withGoalsOn("aabb/ccdd/ee..", { chain: { hits: 3, reached: false } }, {}, { festival: "none" });

  it("wins with the hit that reaches it", () => {
    const match = start();
    move(match);
    expect(move(match)).toContainEqual({ type: "pearlStrung", left: 1 });
    expect(typesOf(move(match)).at(-1)).toBe("gameWon");
  });

  it("is lost as soon as a pair leaves too few, with time on the clock", () => {
    const match = start();
    for (let pair = 0; pair < 3; pair++) {
      expect(typesOf([...move(match), ...wait(match, 3000)])).not.toContain("gameLost");
    }
    expect(typesOf(move(match)).at(-1)).toBe("gameLost");
    expect(match.hud().clock.leftMs).toBeGreaterThan(0);
  });
});

describe("all five together", () => {
  const { setup } = dealLevel(EVERYTHING, "together");

  it("a reshuffle moves no key, firecracker, lock or lantern", () => {
    const match = startSetup(setup);
    const before = match.board.position().board;
    use(match, "shuffle");
    const after = match.board.position().board;
    const pinned = (board) => GOAL_FACES.map((face) => placesByFace(board)[face]);
    expect(after.cells).not.toEqual(before.cells);
    expect([pinned(after), after.frozen, after.goals]).toEqual([pinned(before), before.frozen, before.goals]);
  });

  it("a game that is reloaded at every step goes as one that is not", () => {
    const plain = startSetup(setup);
    let reloaded = startSetup(setup);
    for (let step = 0; plain.board.playing; step++) {
      for (const act of [(match) => move(match, step), answer]) {
        act(plain);
        act(reloaded);
        reloaded = reload(reloaded);
        expect(stateOf(reloaded)).toEqual(stateOf(plain));
      }
    }
    expect(plain.outcome).toBe("won");
  });

  it("a save is refused if it lacks one of its game's goals", () => {
    const { replay, seats } = progressOf(startSetup(setup));
    const { chain: _, ...goals } = seats[0].snapshot.goals;
    const save = { id: "game", at: 0, replay, seats: [{ ...seats[0], snapshot: { ...seats[0].snapshot, goals } }] };
    expect(() => throughJson(SAVE, save)).toThrow();
  });
});

it("the simulated player frees a lantern in fewer moves than random play does", () => {
  const level = { map: ["????????", "????????", "????????", "???^????", "......?."], shift: "up", kinds: 6, time: 900 };
  const linked = ({ tally }) => tally.pairs - tally.bombed;
  let [sought, stumbled] = [0, 0];
  for (let seed = 0; seed < 12; seed++) {
    const { setup } = dealLevel(level, `lantern ${seed}`);
    sought += linked(simulate(setup, { pace: "expert" }).hud);
    const match = startSetup(setup);
    for (let step = 0; match.board.playing; step++) {
      answer(match);
      move(match, step * 7919 + seed);
    }
    stumbled += linked(match.hud());
  }
  expect(sought).toBeLessThan(stumbled * 0.75);
});

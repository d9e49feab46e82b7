// A player who does just what a lesson points at sees its point, on every deal.
import { describe, expect, test } from "vitest";
import { Lesson } from "../../src/app/presentation/lesson.ts";
import { CAMPAIGN } from "../../src/content/campaign/index.ts";
import { LESSONS } from "../../src/content/lessons.ts";
import { levelRequest } from "../../src/modes/descriptors/challenge.ts";
import { findLinks, formatBoard, GOAL_NAMES, parseGrid } from "../../src/rules/index.ts";
import { answer, link, move, press, start, typesOf, use } from "../support/games.ts";

const RELEASED_LEVELS = CAMPAIGN.slice(0, 33);

function lessonOn(name, seed) {
  const { number } = CAMPAIGN.find((level) => level.lesson === name);
  const match = start(levelRequest(number, `lesson ${seed}`));
  const lesson = new Lesson(name);

  /** Does what the present step asks, and tells what was pointed at and what came of it. */
  function obey() {
    const { item } = LESSONS[name][lesson.progress.step];
    const { board } = match.board.position();
    const view = lesson.pointedView(match.view(), () => match.board.position());
    const path = view.paths.find(({ kind }) => kind === "hint")?.points;
    const cell = view.marks.find(({ kind }) => kind === "point")?.cells[0];
    let events = [];
    if (item) events = use(match, item);
    else if (path) events = link(match, path[0].row, path[0].col, path.at(-1).row, path.at(-1).col);
    else if (cell) events = press(match, cell.row, cell.col);
    else events = move(match);
    events.push(...answer(match));
    lesson.follow(events);
    return { board, path, types: typesOf(events) };
  }

  const acts = [];
  while (lesson.progress.step < LESSONS[name].length && acts.length < 40) acts.push(obey());
  return { acts, finished: lesson.progress.step === LESSONS[name].length };
}

const deals = (name, count = 200) => Array.from({ length: count }, (_, seed) => lessonOn(name, seed));
const turnsOf = ({ path }) => path.length - 2;

describe("on each of 200 deals", () => {
  test("the first lesson shows a straight line, then one turn, then two", () => {
    for (const { acts } of deals("links")) expect(acts.slice(0, 3).map(turnsOf)).toEqual([0, 1, 2]);
  });

  test("the first pair of the shift's lesson makes tiles slide", () => {
    for (const { acts } of deals("shift")) expect(acts[0].types).toContain("tilesSlid");
  });

  test("the pairs of the ice's lesson thaw a tile, after at most three that make room", () => {
    for (const { acts } of deals("ice")) expect(acts.slice(0, 4).at(-1).types).toContain("tilesThawed");
  });
});

test("the walls' lesson ends on a line that turns because of a wall, on each of 60 deals", () => {
  for (const { acts } of deals("walls", 60)) {
    const { board, path } = acts.at(-1);
    const ends = ({ from, to }) => JSON.stringify([from, to]);
    const withoutWalls = findLinks(parseGrid(formatBoard(board).replaceAll("#", ".")));
    const direct = withoutWalls.find((other) => ends(other) === ends({ from: path[0], to: path.at(-1) }));
    expect(direct.corners.length).toBeLessThan(turnsOf({ path }));
    expect(acts.length).toBeLessThanOrEqual(4);
  }
});

test.each(RELEASED_LEVELS.flatMap(({ lesson }) => lesson ?? []))("the lesson of %s can be done to its end", (name) => {
  expect(deals(name, 8).filter(({ finished }) => !finished)).toEqual([]);
});

test.each(GOAL_NAMES)("the pointers of the lesson of %s lead to its goal, and let no fuse burn down", (name) => {
  for (const { acts, finished } of deals(name, 8)) {
    expect(finished).toBe(true);
    expect(acts[0].path).toBeDefined();
    expect(acts.flatMap(({ types }) => types)).not.toContain("fuseBurntDown");
  }
});

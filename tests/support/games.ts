// Starting matches and playing them as the app does.

import fc from "fast-check";
import { open, stamp } from "../../src/formats/format.ts";
import { SAVE } from "../../src/formats/save.ts";
import { Match } from "../../src/match/match.ts";
import { Referee } from "../../src/match/referee/referee.ts";
import { outcomeOf } from "../../src/match/standings.ts";
import { isRuling } from "../../src/model/rulings.ts";
import { preparing } from "../../src/modes/dealing.ts";
import { readPlan } from "../../src/modes/plans.ts";
import { cellAt, finish, legalMoves, placesByFace } from "../../src/rules/index.ts";
import { boardOf, oneLine, plans, seeds } from "./boards.ts";

/** One seat of a match, with all that the helpers below need. Events of a lone board leave its seat out. */
export function seatIn(match, seat) {
  const board = match.boards[seat];
  const own = (events) => (match.boards.length > 1 ? events : events.map(({ seat: _, ...event }) => event));
  return {
    match,
    board,
    setup: match.setup,
    get nowMs() {
      return match.nowMs;
    },
    get outcome() {
      return outcomeOf(match.boards, seat);
    },
    /** A ruling goes straight to the board, past the referee and the recording, as one from a replay does. */
    send: (command) => (isRuling(command) ? board.applyRuling(command) : own(match.submit(seat, command))),
    answer: () => own(match.answer(seat)),
    /** What the referee would answer now, or null. */
    pendingAnswer: () => new Referee(match.boards).answerFor(seat),
    advanceTo: (ms) => own(match.advanceTo(ms)),
    hud: () => board.hud(),
    view: () => board.view(),
    snapshot: () => board.snapshot(),
    replay: () => match.replay(),
  };
}

export const startSetup = (setup) => seatIn(Match.start(setup), 0);
export const start = (request) => startSetup(finish(preparing(request)));
export const resume = (saved) => seatIn(Match.resume(saved), 0);
export const custom = (board, fields = {}, mode = "custom") =>
  start({ mode, plan: readPlan({ board, ...fields }), seed: "s" });
export const zen = (board, fields = {}) => custom(board, fields, "zen");
export const classic = (seed = "s") => start({ mode: "classic", level: "easy", seed, practice: false });

/** A given board under rules that no mode has in this mix. */
export function rigged(board, rules, veils = "", fields = {}) {
  const { setup } = custom(board, fields);
  return startSetup({ ...setup, veils, rules: { ...setup.rules, ...rules } });
}

export const stateOf = (match) => match.snapshot();
export const progressOf = ({ match }) => match.state();
export const textIn = (match) => oneLine(stateOf(match).board);
export const boardIn = (match) => boardOf(stateOf(match).board, stateOf(match).ice);
export const typesOf = (events) => events.map((event) => event.type);

export const wait = (match, ms) => match.advanceTo(match.nowMs + ms);
export const press = (match, row, col) => match.send({ type: "press", cell: { row, col } });
export const link = (match, row, col, toRow, toCol) => [...press(match, row, col), ...press(match, toRow, toCol)];

export const answer = (match) => match.answer();

export const use = (match, item) => [...match.send({ type: "use", item }), ...answer(match)];

/** Removes one of the pairs that may go, if there is any. */
export function move(match, choice = 0) {
  const board = boardIn(match);
  const equal = placesByFace(board).filter((places) => places.length > 0);
  const moves = match.hud().status.freeLink ? equal : [...legalMoves(board)];
  if (moves.length === 0) return [];
  const [from, to] = moves[choice % moves.length].map((place) => cellAt(board, place));
  return [...(stateOf(match).selected ? press(match, -1, -1) : []), ...link(match, from.row, from.col, to.row, to.col)];
}

export function playOut(match, msPerMove = 0) {
  for (let pairs = match.hud().pairsLeft; pairs > 0; pairs--) {
    answer(match);
    wait(match, msPerMove);
    move(match);
  }
}

export const throughJson = (format, value) => open(format, JSON.parse(JSON.stringify(stamp(format, value))));

export function reload(match) {
  if (match.hud().status.outcome !== "playing") return match;
  return resume(throughJson(SAVE, { id: "game", at: 0, ...progressOf(match) }));
}

const cell = fc.record({ row: fc.integer({ min: -1, max: 5 }), col: fc.integer({ min: -1, max: 5 }) });
const of = (type, fields = {}) => fc.record({ type: fc.constant(type), ...fields });

/** An answer is an action of its own, so that anything may happen while one is awaited. */
export const actions = fc.array(
  fc.oneof(
    { weight: 5, arbitrary: of("move", { choice: fc.nat(50) }) },
    { weight: 4, arbitrary: of("wait", { ms: fc.nat(2600) }) },
    { weight: 3, arbitrary: of("answer") },
    { weight: 3, arbitrary: of("press", { cell }) },
    { weight: 2, arbitrary: of("use", { item: fc.constantFrom("hint", "shuffle", "bomb", "hourglass") }) },
    { weight: 1, arbitrary: of("use", { item: fc.constant("hint"), about: cell }) },
    { weight: 2, arbitrary: of("undo") },
    { weight: 1, arbitrary: of("redo") },
    { weight: 1, arbitrary: of("spot", { cell }) },
    { weight: 1, arbitrary: of("relax", { on: fc.boolean() }) },
  ),
  { minLength: 12, maxLength: 45, size: "max" },
);

export function act(match, action) {
  if (action.type === "move") return move(match, action.choice);
  if (action.type === "wait") return wait(match, action.ms);
  return action.type === "answer" ? answer(match) : match.send({ ...action });
}

export function requests(modes = ["custom", "zen"]) {
  const plan = fc.tuple(plans(6), fc.constantFrom(0, 4, 60)).map(([board, time]) => ({ ...board, time }));
  return fc.record({ mode: fc.constantFrom(...modes), plan, seed: seeds });
}

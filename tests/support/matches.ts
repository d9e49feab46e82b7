// Starting matches of several boards.
import { COUNTDOWN_MS } from "../../src/content/rules.ts";
import { SAVE } from "../../src/formats/save.ts";
import { Match } from "../../src/match/match.ts";
import { PERSON } from "../../src/model/players.ts";
import { preparing } from "../../src/modes/dealing.ts";
import { firstRound } from "../../src/modes/descriptors/versus.ts";
import { finish } from "../../src/rules/index.ts";
import { seatIn, throughJson } from "./games.ts";

export const matchOf = (request) => Match.start(finish(preparing(request)));

/** With its countdown over. */
export function versusMatch(opponent = "human", more = {}) {
  const match = matchOf(firstRound({ opponent, seed: "s", ...more }));
  match.advanceTo(COUNTDOWN_MS);
  return match;
}

/** A match of this many people on the board of Versus, with its countdown over. No mode offers that yet. */
export function crowd(people, seed = "s") {
  const setup = finish(preparing(firstRound({ opponent: "easy", rivals: people - 1, seed })));
  const match = Match.start(setup, Array(people).fill(PERSON));
  match.advanceTo(COUNTDOWN_MS);
  return match;
}

export const seatsIn = (match) => match.boards.map((_, seat) => seatIn(match, seat));

export const snapshotsOf = (match) => match.boards.map((board) => board.snapshot());

export const reloaded = (match) =>
  match.over ? match : Match.resume(throughJson(SAVE, { id: "game", at: 0, ...match.state() }));

// Run by extras.test.ts with imports resolved as in a browser, where the extras have not been downloaded.
// It checks the saves that it is given, plays the plain ones to their end, and prints what became of each.

import { readFileSync } from "node:fs";
import { pushRuleset } from "#extra/rules/push/ruleset.ts";
import { isPlain } from "../../src/extras/needs.ts";
import { open } from "../../src/formats/format.ts";
import { SAVE } from "../../src/formats/save.ts";
import { gameTitle } from "../../src/words/titles.ts";
import { playOut, reload, start, use, wait } from "../support/games.ts";

const pairs = JSON.parse(readFileSync(0, "utf8")).map((stored) => {
  const { request } = open(SAVE, stored).replay.setup;
  // The menu names an unfinished game.
  gameTitle((key) => key, request);
  if (!isPlain(request)) return null;
  const match = reload(start(request));
  for (const item of ["hint", "shuffle"]) {
    use(match, item);
    wait(match, 2000);
  }
  match.send({ type: "undo" });
  playOut(match, 10);
  return match.snapshot().tally.pairs;
});
console.log(JSON.stringify({ slotsAreEmpty: pushRuleset === undefined, pairs }));

// Word pairs: each line of the player's own list is two tiles that match each other.

import * as v from "valibot";
import type { WordFields } from "../../model/records.ts";
import { countUpTo, seedSchema } from "../../model/schemas/basics.ts";
import { listText, MIN_WORD_PAIRS, pairsIn, wordSetSchema } from "../../model/word-pairs.ts";
import { MAX_GAME_FACES, MAX_TIME_SECONDS, wholeNumber } from "../../rules/index.ts";
import type { Mode } from "../mode.ts";
import { wordPlan, wordsLink } from "../word-boards.ts";

const requestSchema = v.object({
  mode: v.literal("words"),
  set: wordSetSchema,
  time: countUpTo(MAX_TIME_SECONDS),
  seed: seedSchema,
});

type WordsRequest = v.InferOutput<typeof requestSchema>;

/** This is played where no list is given. It reads the same in every language. */
const TIMES_TABLE = listText([2, 3, 4, 5, 6, 7, 8, 9].map((factor) => [`7×${factor}`, `${7 * factor}`]));

/** Throws an InputError that names the bad value. */
export function wordsRequest({ words, pairs, time }: Partial<WordFields>, seed: string): WordsRequest {
  const lines = pairsIn(words || TIMES_TABLE);
  const most = Math.min(lines.length, MAX_GAME_FACES);
  const set = { list: listText(lines), pairs: wholeNumber("pairs", pairs || `${most}`, MIN_WORD_PAIRS, most) };
  return { mode: "words", set, time: wholeNumber("time", time || "0", 0, MAX_TIME_SECONDS), seed };
}

export const words: Mode<WordsRequest> = {
  name: "words",
  requestSchema,
  card: {
    icon: "M2 17L6 7l4 10M3.5 14h5M13 9h9M17.5 6v3M20 9c-1 4-3 7-7 9M15 9c1 4 3 7 7 9",
    setupPage: { name: "words" },
  },
  fromLink: ({ query, seed }) => wordsRequest(Object.fromEntries(query), seed),
  fromMenu: ({ settings, seed }) => wordsRequest(settings.words, seed),
  describe: ({ set, time, seed }) => ({
    plan: wordPlan(set.pairs, time),
    seed,
    words: set,
    music: "easy",
    link: wordsLink(set, time),
  }),
};

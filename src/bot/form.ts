// The pace of a ranked computer player, which has good days and bad ones.
import { DIFFICULTY_RANKS, type Rank, usualPairMs } from "../model/ranks.ts";
import { createRandom } from "../rules/index.ts";
import { logNormal } from "./distributions.ts";
import { PACES, type Pace } from "./paces.ts";

/**
 * In two rounds of three, a player takes between 0.82 and 1.22 times its usual time. Luck with single pairs evens out
 * over a board, so without this the faster of two neighbouring ranks would nearly always win.
 */
const FORM_SPREAD = 0.2;

/** The simulated player whose memory a rank has, and whose times it scales. */
function modelFor(rank: Rank): Pace {
  if (rank >= DIFFICULTY_RANKS.hard) return PACES.expert;
  return rank >= DIFFICULTY_RANKS.normal ? PACES.regular : PACES.novice;
}

/** The seed decides the form, so a save does not need to hold it. */
export function paceInForm(rank: Rank, seed: string): Pace {
  const model = modelFor(rank);
  const pairMs = usualPairMs(rank) * logNormal(FORM_SPREAD, createRandom(`${seed} form`));
  return { ...model, pairMs: Math.round(pairMs), pressMs: Math.round((model.pressMs * pairMs) / model.pairMs) };
}

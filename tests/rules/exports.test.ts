// Other people's scripts import src/rules/index.ts, so a name that has been released must stay.
import { expect, test } from "vitest";
import * as rules from "../../src/rules/index.ts";

const RELEASED = `
  CAROUSEL_PAIRS EMPTY FACE_SYMBOLS InputError MAX_GAME_FACES MAX_REPLAY_MS MAX_REPLAY_STEPS MAX_SEED_LENGTH MAX_SIDE
  MAX_TEXT_LENGTH MAX_TIME_SECONDS MAX_TURNS SHIFTS SHIFT_NAMES UNDEALT WALL arrange canLink cellAt checkKinds
  comboTier comboWindowMs copyBoard createRandom deal dealing describeProblem emptyBoard emptyRings excerpt facesOn
  findHint findLink findLinks findObstruction finish formatBoard formatIce formatMarks growing hasLooseTile hasTile
  inRandomOrder isInside isLit judging legalMoves markedPlaces neighbours oneOf pairPoints parseBoard parseGrid pick
  placeOf placesByFace planMove rectangle rescan settle shuffled sightLines solve standingOf tilePlaces timeBonus
  undealtPairs wholeNumber withIce
`;

test("every released name is still exported", () => {
  const names = RELEASED.trim().split(/\s+/);
  expect(Object.keys(rules)).toEqual(expect.arrayContaining(names));
});

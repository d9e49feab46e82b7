// The names of the seals, on the three leaves of the album. A seal's rule, carving and words all go by its name.

export const ALBUM_LEAVES = {
  skill: ["firstWin", "longChain", "swift", "stars", "rush", "gold", "unaided", "marathon", "highRank", "unbroken"],
  journeys: ["streak", "pastDay", "riddles", "zen", "ownBoard", "shisen", "push", "company", "hidden", "everyMode"],
  oddities: ["festival", "closeCall", "onePair", "overtime", "stroll", "giant", "draw", "crowd", "ghost", "triple"],
} as const;

export type LeafName = keyof typeof ALBUM_LEAVES;
export type SealName = (typeof ALBUM_LEAVES)[LeafName][number];

export const LEAF_NAMES = Object.keys(ALBUM_LEAVES) as LeafName[];
export const SEAL_NAMES: readonly SealName[] = Object.values(ALBUM_LEAVES).flat();

// The lengths of a chain, beyond its last tier, that change the sky and the music.

export const CHAIN_MILESTONES = [30, 50] as const;

/** A chain that breaks at this length or more is stamped with its length. */
export const STAMPED_CHAIN = 10;

/** How many of the milestones a chain has reached. */
export function milestonesReached(count: number): number {
  return CHAIN_MILESTONES.filter((hits) => count >= hits).length;
}

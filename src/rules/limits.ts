// Limits that keep a game from using too much of the player's memory and storage.

export const MAX_TIME_SECONDS = 9999;
export const MAX_SEED_LENGTH = 200;

/** A game may go on past either of these limits, but its recording stops there. */
export const MAX_REPLAY_STEPS = 20_000;
export const MAX_REPLAY_MS = 24 * 60 * 60 * 1000;

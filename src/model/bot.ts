// The simulated player's state. It is plain data, so that it can be saved with a game. Times are on the match's clock.
import type { PlayInput } from "./inputs.ts";
import type { Rank } from "./ranks.ts";

export type PaceName = "beginner" | "novice" | "regular" | "expert";

export type Sighting = Readonly<{ place: number; face: number }>;

export type Memory = Readonly<{
  lookedMs: number;
  /** The faces that were visible when the bot last looked, at `lookedMs`. */
  inSight: readonly Sighting[];
  /** The hidden faces that it remembers, oldest first. It forgets each at `fadesMs`. */
  recalled: readonly (Sighting & { fadesMs: number })[];
}>;

export type TimedInput = Readonly<{ atMs: number; command: PlayInput }>;

export type Bot = Readonly<{
  /** A named pace is the same in every game. A rank plays in a form that follows from the seed. */
  pace: PaceName | Rank;
  seed: string;
  /** How many turns it has planned. Each seeds its own random numbers, so a save needs no generator state. */
  turns: number;
  memory: Memory;
  /** The inputs that it is about to make. They were planned for the board at `revision`. */
  plan: readonly TimedInput[];
  revision: number | null;
  waitingSinceMs: number;
}>;

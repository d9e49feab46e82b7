// The simulated player's state. It is plain data, so that it can be saved with a game. Times are on the match's clock.
import type { PlayInput } from "./inputs.ts";

export type PaceName = "novice" | "regular" | "expert";

export type Sighting = Readonly<{ place: number; face: number }>;

export type Memory = Readonly<{
  lookedMs: number;
  /** The faces that showed at that look. */
  inSight: readonly Sighting[];
  /** Hidden faces, oldest first. */
  recalled: readonly (Sighting & { fadesMs: number })[];
}>;

export type TimedInput = Readonly<{ atMs: number; command: PlayInput }>;

export type Bot = Readonly<{
  pace: PaceName;
  seed: string;
  /** Each turn draws from a stream of its own, which leaves no generator state to keep. */
  turns: number;
  memory: Memory;
  /** What it is about to do, on the board at `revision`. */
  plan: readonly TimedInput[];
  revision: number | null;
  waitingSinceMs: number;
}>;

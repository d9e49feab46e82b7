// A replay as text, which is the same in a file, in a link and in the database.

import type { Replay } from "../model/replay.ts";
import { stamp } from "./format.ts";
import { REPLAY } from "./replay.ts";

export function replayFile(replay: Replay): string {
  return JSON.stringify(stamp(REPLAY, replay));
}

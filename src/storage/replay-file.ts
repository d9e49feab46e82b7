// A replay as text, which is the same in a file, in a link and in the database.

import { stamp } from "../formats/format.ts";
import { REPLAY } from "../formats/replay.ts";
import type { Replay } from "../model/replay.ts";

export function replayFile(replay: Replay): string {
  return JSON.stringify(stamp(REPLAY, replay));
}

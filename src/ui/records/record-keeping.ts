// What the pages of Records can ask of the store, beyond the summary. The app provides it.
import type { Result } from "../../model/records.ts";
import type { Replay } from "../../model/replay.ts";

type Wanted = (result: Result) => boolean;

export type RecordKeeping = Readonly<{
  /** Newest first. It reads every stored result, so ask only where the summary has no answer. */
  results(wanted: Wanted): Promise<Result[]>;
  replay(id: string): Promise<Replay | null>;
  /** These two resolve to whether it was done. */
  unlist(wanted: Wanted): Promise<boolean>;
  eraseEverything(): Promise<boolean>;
  /** Whether a server may know the player. */
  hasIdentity(): boolean;
}>;

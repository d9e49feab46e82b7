// Downloads the extras that extras.ts lists.
import { retrying } from "../download/retrying.ts";
import { fillSlots } from "./slots.ts";

export type Extras = {
  loaded: boolean;
  /** Rejects with a DownloadError, and the next call tries again. */
  load(): Promise<void>;
};

export function createExtras(): Extras {
  const importCode = retrying(() => import("./extras.ts"));
  const extras: Extras = {
    loaded: false,
    async load() {
      if (extras.loaded) return;
      fillSlots(await importCode());
      extras.loaded = true;
    },
  };
  return extras;
}

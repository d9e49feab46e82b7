// Reads and tidies the stored results for the pages of Records. It is downloaded when it is first needed.

import { IDENTITY } from "../../formats/identity.ts";
import { erasePhotos } from "../../photos/photo-store.ts";
import { eraseEverything } from "../../storage/erase.ts";
import { storedResults, unlist } from "../../storage/history.ts";
import { ONLY } from "../../storage/store.ts";
import type { RecordKeeping } from "../../ui/records/record-keeping.ts";
import { browserStorage } from "../platform/browser-storage.ts";
import type { TransferParts } from "./file-transfer.ts";

export function recordKeeping({ saves: { store }, router }: TransferParts): RecordKeeping {
  const { records } = store;
  return {
    results: (wanted) => storedResults(records, wanted),
    replay: (id) => records.replay(id),
    unlist: (wanted) => unlist(records, wanted),
    hasIdentity: () => store.shared.read(IDENTITY, ONLY) !== null,
    async eraseEverything() {
      // A game that is still open would save itself again as the page goes.
      if (router.session) router.replaceAll([{ name: "menu" }, ...router.pages.slice(-1)]);
      const backends = [browserStorage("localStorage"), browserStorage("sessionStorage")];
      const erased = await erasePhotos().then(
        () => eraseEverything(records, backends),
        () => false,
      );
      if (erased) location.reload();
      return erased;
    },
  };
}

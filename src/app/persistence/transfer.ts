// The actions that take data out of the game and bring it in, as links and as files.

import { retrying } from "../../download/retrying.ts";
import { DataError } from "../../formats/format.ts";
import type { Replay } from "../../model/replay.ts";
import type { Actions } from "../../ui/state.ts";
import { linkTo } from "../navigation/address.ts";
import type { TransferParts } from "./file-transfer.ts";

type Transfers = Pick<
  Actions,
  "linkTo" | "linkToReplay" | "saveReplay" | "exportAll" | "records" | "importFile" | "readBoardFile"
>;

const downloadFileTransfer = retrying(() => import("./file-transfer.ts"));
const loadReplayLink = retrying(() => import("../../formats/replay-link.ts"));

export function createTransfers(parts: TransferParts): Transfers {
  const { alerts } = parts;

  /** Resolves to null if the download fails, which an alert has then said. */
  async function loadFileTransfer(): Promise<typeof import("./file-transfer.ts") | null> {
    const code = await downloadFileTransfer().catch(() => null);
    if (!code) alerts.raise({ kind: "trouble", trouble: "download" });
    return code;
  }

  return {
    linkTo,
    saveReplay: (replay) => void loadFileTransfer().then((code) => code?.saveReplay(parts, replay)),
    exportAll: () => void loadFileTransfer().then((code) => code?.exportAll(parts)),
    records: async () => (await loadFileTransfer())?.recordKeeping(parts) ?? null,
    importFile: async (file) => (await loadFileTransfer())?.importFile(parts, file) ?? null,
    readBoardFile: async (file) => (await loadFileTransfer())?.readBoardFile(alerts, file) ?? null,

    async linkToReplay(replay: Replay): Promise<string | null | undefined> {
      try {
        const { packReplay } = await loadReplayLink();
        return linkTo(packReplay(replay));
      } catch (error) {
        if (error instanceof DataError) return null;
        alerts.refuse(error);
        return undefined;
      }
    },
  };
}

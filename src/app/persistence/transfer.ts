// Exports backups and replays as files and links, and imports them.

import { DataError } from "../../formats/format.ts";
import type { Replay } from "../../model/replay.ts";
import { InputError, MAX_TEXT_LENGTH } from "../../rules/index.ts";
import { backupFile, openFile, readText, replayFile } from "../../storage/files.ts";
import { packReplay } from "../../storage/replay-link.ts";
import type { Actions } from "../../ui/state.ts";
import { linkTo } from "../navigation/address.ts";
import type { Alerts } from "../navigation/alerts.ts";
import { today } from "../platform/time.ts";
import type { GameLauncher } from "../session/game-launcher.ts";
import type { Preferences } from "./preferences.ts";
import type { SaveService } from "./save-service.ts";

type TransferParts = { launcher: GameLauncher; saves: SaveService; preferences: Preferences; alerts: Alerts };
type Transfers = Pick<Actions, "linkTo" | "linkToReplay" | "saveReplay" | "exportAll" | "importFile" | "readBoardFile">;

/** A download's address is kept this long, by when any browser has started to save it. */
const DOWNLOAD_MS = 60_000;

function download(kind: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
  Object.assign(document.createElement("a"), { href, download: `lianliankan-${kind}-${today()}.json` }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MS);
}

export function createTransfers({ launcher, saves, preferences, alerts }: TransferParts): Transfers {
  return {
    linkTo,
    saveReplay: (replay: Replay): void => download("replay", replayFile(replay)),
    exportAll: (): void => download("backup", backupFile(saves.store.backup())),

    async linkToReplay(replay: Replay): Promise<string | null | undefined> {
      try {
        return linkTo(await packReplay(replay));
      } catch (error) {
        if (error instanceof DataError) return null;
        alerts.refuse(error);
        return undefined;
      }
    },

    async importFile(file: File): Promise<boolean> {
      try {
        const opened = await openFile(file);
        alerts.dropRefusals();
        if (opened.kind === "replay") {
          launcher.watch(opened.replay);
          return false;
        }
        saves.store.merge(opened.backup);
        saves.invalidate();
        preferences.change({});
        void preferences.showTheme(preferences.settings.theme);
        return true;
      } catch (error) {
        alerts.refuse(error);
        return false;
      }
    },

    async readBoardFile(file: File): Promise<string | null> {
      try {
        const text = await readText(file);
        if (text.length > MAX_TEXT_LENGTH) throw new InputError({ code: "textTooLong", limit: MAX_TEXT_LENGTH });
        return text;
      } catch (error) {
        alerts.refuse(error);
        return null;
      }
    },
  };
}

// Files and links, in and out.
import type { Replay } from "../model/snapshot.ts";
import { InputError, MAX_TEXT_LENGTH } from "../rules/index.ts";
import { backupFile, openFile, readText, replayFile } from "../storage/files.ts";
import { DataError } from "../storage/formats.ts";
import { packReplay } from "../storage/replay-link.ts";
import type { Actions } from "../ui/state.ts";
import { linkTo } from "./address.ts";
import type { Alerts } from "./alerts.ts";
import type { Flow } from "./flow.ts";
import type { Keeper } from "./keeper.ts";
import type { Preferences } from "./preferences.ts";
import { today } from "./time.ts";

type Parts = { flow: Flow; keeper: Keeper; preferences: Preferences; alerts: Alerts };
type Transfers = Pick<Actions, "linkTo" | "linkToReplay" | "saveReplay" | "exportAll" | "importFile" | "readBoardFile">;

/** Long enough for any browser to have started the download. */
const DOWNLOAD_MS = 60_000;

function download(kind: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
  Object.assign(document.createElement("a"), { href, download: `lianliankan-${kind}-${today()}.json` }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MS);
}

export function transfers({ flow, keeper, preferences, alerts }: Parts): Transfers {
  return {
    linkTo,
    saveReplay: (replay: Replay): void => download("replay", replayFile(replay)),
    exportAll: (): void => download("backup", backupFile(keeper.store.backup())),

    async linkToReplay(replay: Replay): Promise<string | null> {
      try {
        return linkTo(await packReplay(replay));
      } catch (error) {
        if (error instanceof DataError) return null;
        throw error;
      }
    },

    async importFile(file: File): Promise<boolean> {
      try {
        const opened = await openFile(file);
        alerts.dropPassing();
        if (opened.kind === "replay") {
          flow.watch(opened.replay);
          return false;
        }
        keeper.store.merge(opened.backup);
        keeper.invalidate();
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

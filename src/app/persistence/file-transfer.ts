// Exports backups and replays as files, and imports them. It is downloaded when it is first needed.

import { replayFile } from "../../formats/replay-file.ts";
import { laterThan, MAX_PHOTOS } from "../../model/photos.ts";
import type { Replay } from "../../model/replay.ts";
import { mergePhotos, storedPhotos } from "../../photos/photo-store.ts";
import { InputError, MAX_TEXT_LENGTH } from "../../rules/index.ts";
import { backupOf, mergeBackup } from "../../storage/backups.ts";
import { backupFiles, openText, readText } from "../../storage/files.ts";
import type { ImportOutcome } from "../../ui/state.ts";
import type { Alerts } from "../navigation/alerts.ts";
import type { Router } from "../navigation/router.ts";
import { today } from "../platform/time.ts";
import { inWeChat } from "../platform/wechat.ts";
import type { GameLauncher } from "../session/game-launcher.ts";
import type { Preferences } from "./preferences.ts";
import type { SaveService } from "./save-service.ts";

export { recordKeeping } from "./record-keeping.ts";

export type TransferParts = {
  router: Router;
  launcher: GameLauncher;
  saves: SaveService;
  preferences: Preferences;
  alerts: Alerts;
};

/** A download's address is kept this long, by when any browser has started to save it. */
const DOWNLOAD_MS = 60_000;

const MAX_BOARD_FILE_MEGABYTES = 10;

function download(name: string, file: Blob): void {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement("a"), { href, download: `lianliankan-${name}.json` }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MS);
}

/** Downloads the files or, where that is blocked, offers their text for copying. */
async function saveFiles(router: Router, kind: string, files: readonly Blob[]): Promise<void> {
  if (inWeChat()) {
    router.open({ name: "copyFiles", texts: await Promise.all(files.map((file) => file.text())) });
    return;
  }
  for (const [index, file] of files.entries()) {
    download(`${kind}-${today()}${files.length > 1 ? `-${index + 1}-of-${files.length}` : ""}`, file);
  }
}

export function saveReplay({ router }: TransferParts, replay: Replay): Promise<void> {
  return saveFiles(router, "replay", [new Blob([replayFile(replay)], { type: "application/json" })]);
}

export async function exportAll({ router, saves, alerts }: TransferParts): Promise<void> {
  const backup = await backupOf(saves.store);
  const photos = await storedPhotos().catch(() => undefined);
  if (!backup.complete || !photos) alerts.raise({ kind: "trouble", trouble: "noDatabase" });
  await saveFiles(router, "backup", backupFiles({ ...backup, photos }));
}

export async function importFile(parts: TransferParts, file: File): Promise<ImportOutcome> {
  const { launcher, saves, preferences, alerts } = parts;
  try {
    const opened = await openText(await readText(file));
    alerts.dropRefusals();
    if (opened.kind === "replay") {
      await launcher.watch(opened.replay);
      return null;
    }
    const stored = await mergeBackup(saves.store, opened.backup);
    const { photos = [], settings } = opened.backup;
    const leftOut = photos.length > 0 ? await mergePhotos(photos).catch(() => null) : 0;
    if (leftOut) alerts.raise({ kind: "data", problem: { code: "photosLeftOut", count: leftOut, limit: MAX_PHOTOS } });
    saves.invalidate();
    // A new time makes every tab read the photos again.
    preferences.change(
      settings.photosChosenAt ? { photosChosenAt: laterThan(preferences.settings.photosChosenAt) } : {},
    );
    void preferences.showTheme(preferences.settings.theme);
    return stored && leftOut !== null ? "imported" : "notStored";
  } catch (error) {
    alerts.refuse(error);
    return null;
  }
}

export async function readBoardFile(alerts: Alerts, file: File): Promise<string | null> {
  try {
    const text = await readText(file, MAX_BOARD_FILE_MEGABYTES);
    if (text.length > MAX_TEXT_LENGTH) throw new InputError({ code: "textTooLong", limit: MAX_TEXT_LENGTH });
    return text;
  } catch (error) {
    alerts.refuse(error);
    return null;
  }
}

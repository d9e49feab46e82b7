// Backups and replays as files that players keep and send.

import type { Backup } from "../formats/backup.ts";
import { openBackup, stampBackup } from "../formats/backup.ts";
import { DataError, isStamped, open, parseJson, stamp } from "../formats/format.ts";
import { REPLAY } from "../formats/replay.ts";
import type { Replay } from "../model/replay.ts";

export const MAX_FILE_MEGABYTES = 10;

export type OpenedFile = { kind: "replay"; replay: Replay } | { kind: "backup"; backup: Backup };

export function backupFile(backup: Backup): string {
  return JSON.stringify(stampBackup(backup));
}

export function replayFile(replay: Replay): string {
  return JSON.stringify(stamp(REPLAY, replay));
}

/** These files start with an ASCII character, so without a byte-order mark a zero byte gives UTF-16 away. */
function encodingOf([first, second]: Uint8Array): string {
  if ((first === 0xff && second === 0xfe) || second === 0) return "utf-16le";
  return (first === 0xfe && second === 0xff) || first === 0 ? "utf-16be" : "utf-8";
}

/** Bytes in any other encoding are refused, since guessing would spoil the names. */
export function decodeText(bytes: Uint8Array): string {
  try {
    return new TextDecoder(encodingOf(bytes), { fatal: true }).decode(bytes);
  } catch {
    throw new DataError({ code: "unreadable" });
  }
}

export async function readText(file: Blob): Promise<string> {
  if (file.size > MAX_FILE_MEGABYTES * 1e6) throw new DataError({ code: "tooLarge", megabytes: MAX_FILE_MEGABYTES });
  const bytes = await file.arrayBuffer().catch(() => {
    throw new DataError({ code: "unreadable" });
  });
  return decodeText(new Uint8Array(bytes));
}

/** Checks the whole file, or throws a DataError. */
export async function openFile(file: Blob): Promise<OpenedFile> {
  const data = parseJson(await readText(file));
  return isStamped(REPLAY, data)
    ? { kind: "replay", replay: open(REPLAY, data) }
    : { kind: "backup", backup: openBackup(data) };
}

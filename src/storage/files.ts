// Backups and replays as files that players keep and send.

import type { Backup } from "../formats/backup.ts";
import { openingBackup, stampBackup } from "../formats/backup.ts";
import { DataError, isStamped, open, parseJson } from "../formats/format.ts";
import { REPLAY } from "../formats/replay.ts";
import type { Replay } from "../model/replay.ts";
import type { Job } from "../rules/index.ts";
import { nextTask } from "../tasks/time-slicing.ts";

/** This holds about 300,000 results. */
export const MAX_FILE_MEGABYTES = 100;

export type OpenedFile = { kind: "replay"; replay: Replay } | { kind: "backup"; backup: Backup };

/** Each half is a whole backup, in which a replay stays with its result. */
function halvesOf(backup: Backup): Backup[] {
  const middle = backup.results.length >> 1;
  const [first, second] = [backup.results.slice(0, middle), backup.results.slice(middle)];
  const inFirst = new Set(first.map(({ id }) => id));
  return [
    { ...backup, results: first, replays: backup.replays.filter(({ id }) => inFirst.has(id)) },
    { ...backup, results: second, replays: backup.replays.filter(({ id }) => !inFirst.has(id)) },
  ];
}

/** One file, unless that would be too large to import: then several, which can be imported in any order. */
export function backupFiles(backup: Backup, megabytes = MAX_FILE_MEGABYTES): Blob[] {
  const file = new Blob([JSON.stringify(stampBackup(backup))], { type: "application/json" });
  if (file.size <= megabytes * 1e6 || backup.results.length < 2) return [file];
  return halvesOf(backup).flatMap((half) => backupFiles(half, megabytes));
}

/**
 * Bytes that are not UTF-8 are read as U+FFFD, which makes the text longer than its file, unlike a U+FFFD that
 * someone has typed. The last character is left out, since a file that was cut short may end in half of one.
 */
function isText(text: string, file: Blob): boolean {
  return !text.includes("\0") && !(text.includes("\ufffd") && new Blob([text.slice(0, -1)]).size > file.size);
}

/** Reads UTF-8, or UTF-16 with its byte-order mark. Other encodings are refused, since a guess would spoil names. */
export async function readText(file: Blob, megabytes = MAX_FILE_MEGABYTES): Promise<string> {
  if (file.size > megabytes * 1e6) throw new DataError({ code: "tooLarge", megabytes });
  const text = await new Promise<string>((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = (): void => resolve(String(reader.result));
    reader.onerror = (): void => reject(new DataError({ code: "unreadable" }));
    reader.readAsText(file);
  });
  if (text.trim() === "") throw new DataError({ code: "empty" });
  if (!isText(text, file)) throw new DataError({ code: "notText" });
  return text;
}

async function finishInTasks<T>(job: Job<T>): Promise<T> {
  for (let step = job.next(); ; step = job.next()) {
    if (step.done) return step.value;
    await nextTask();
  }
}

/** Checks the whole text of a file, or throws a DataError. */
export async function openText(text: string): Promise<OpenedFile> {
  const data = parseJson(text);
  return isStamped(REPLAY, data)
    ? { kind: "replay", replay: open(REPLAY, data) }
    : { kind: "backup", backup: await finishInTasks(openingBackup(data)) };
}

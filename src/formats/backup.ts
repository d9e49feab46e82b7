// Everything in one file. Each part carries its own format and version.

import * as v from "valibot";
import { MAX_PHOTOS, type Photo } from "../model/photos.ts";
import type { KeptBoard, Result, SavedGame, Settings } from "../model/records.ts";
import type { KeptReplay } from "../model/replay.ts";
import { listOf } from "../model/schemas/basics.ts";
import type { Job } from "../rules/index.ts";
import { BOARD } from "./board.ts";
import type { Format } from "./format.ts";
import { idSchema, open, stamp } from "./format.ts";
import { IDENTITY, type Identity } from "./identity.ts";
import { PHOTO } from "./photo.ts";
import { REPLAY } from "./replay.ts";
import { RESULT } from "./result.ts";
import { SAVE } from "./save.ts";
import { SETTINGS } from "./settings.ts";

export type Backup = Readonly<{
  settings: Settings;
  /** A player who has never met a server has none. */
  identity?: Identity;
  results: readonly Result[];
  boards: readonly KeptBoard[];
  photos?: readonly Photo[];
  saves: readonly SavedGame[];
  replays: readonly KeptReplay[];
  /** Damaged entries, for a person to rescue by hand. An import passes over them. */
  setAside: Readonly<Record<string, string>>;
}>;

const parts = v.object({
  settings: v.unknown(),
  identity: v.optional(v.unknown()),
  results: v.array(v.unknown()),
  boards: v.array(v.unknown()),
  photos: v.optional(listOf(v.unknown(), MAX_PHOTOS)),
  saves: v.array(v.unknown()),
  replays: v.array(v.object({ id: idSchema, replay: v.unknown() })),
  setAside: v.record(v.string(), v.string()),
});

export const BACKUP: Format<v.InferOutput<typeof parts>> = { name: "backup", version: 2, schema: parts };

export function stampBackup(backup: Backup): object {
  return stamp(BACKUP, {
    settings: stamp(SETTINGS, backup.settings),
    identity: backup.identity && stamp(IDENTITY, backup.identity),
    results: backup.results.map((result) => stamp(RESULT, result)),
    boards: backup.boards.map((board) => stamp(BOARD, board)),
    photos: backup.photos?.map((photo) => stamp(PHOTO, photo)),
    saves: backup.saves.map((save) => stamp(SAVE, save)),
    replays: backup.replays.map((entry) => ({ id: entry.id, replay: stamp(REPLAY, entry.replay) })),
    setAside: backup.setAside,
  });
}

/** Checking this many results takes about as long as checking one replay. */
const RESULTS_IN_A_STEP = 500;

/** Checks every part, in steps, or throws a DataError. */
export function* openingBackup(data: unknown): Job<Backup> {
  const backup = open(BACKUP, data);
  const settings = open(SETTINGS, backup.settings);
  const identity = backup.identity === undefined ? undefined : open(IDENTITY, backup.identity);
  const results: Result[] = [];
  for (const result of backup.results) {
    results.push(open(RESULT, result));
    if (results.length % RESULTS_IN_A_STEP === 0) yield results.length / backup.results.length;
  }
  const boards = backup.boards.map((board) => open(BOARD, board));
  const photos = backup.photos?.map((photo) => open(PHOTO, photo));
  const saves = backup.saves.map((save) => open(SAVE, save));
  const replays: KeptReplay[] = [];
  for (const { id, replay } of backup.replays) {
    replays.push({ id, replay: open(REPLAY, replay) });
    yield 1;
  }
  return { settings, identity, results, boards, photos, saves, replays, setAside: backup.setAside };
}

// Every stored format, with its version. docs/formats.md describes them.
import * as v from "valibot";
import { KEY_ACTIONS } from "../content/keys.ts";
import { LADDERS, MODE_NAMES } from "../content/modes.ts";
import { nameFits } from "../content/standings.ts";
import { THEME_NAMES } from "../content/themes.ts";
import { LANGUAGES } from "../model/languages.ts";
import type { DataProblem, KeptBoard, Result, SavedGame, Settings } from "../model/records.ts";
import type { Replay } from "../model/snapshot.ts";
import { MAX_TEXT_LENGTH } from "../rules/index.ts";
import {
  count,
  date,
  devices,
  duelNumber,
  level,
  levelNumber,
  opponent,
  outcome,
  plan,
  replay,
  rounds,
  rule,
} from "./game-schemas.ts";
import { holdsTogether, progress } from "./save-schemas.ts";

/** A `bulky` value is large and seldom read, so it is not kept in memory. */
export type Format<T> = Readonly<{ name: string; version: number; schema: v.GenericSchema<unknown, T>; bulky?: true }>;

export class DataError extends Error {
  readonly problem: DataProblem;

  constructor(problem: DataProblem) {
    super(`The data was refused: ${JSON.stringify(problem)}`);
    this.name = "DataError";
    this.problem = problem;
  }
}

export const id = v.pipe(v.string(), v.regex(/^[a-z0-9-]{1,40}$/));
/** The latest moment that a Date can show. */
const at = v.pipe(count, v.maxValue(8.64e15));
const name = v.pipe(v.string(), v.check(nameFits));
const fraction = v.pipe(v.number(), v.minValue(0), v.maxValue(1));
const typed = v.pipe(v.string(), v.maxLength(40));
const planFields = v.object({ shape: typed, rows: typed, cols: typed, kinds: typed, time: typed, shift: typed });

export const SETTINGS_FIELDS = {
  language: v.nullable(v.picklist(LANGUAGES)),
  theme: v.picklist(THEME_NAMES),
  volumes: v.object({ master: fraction, music: fraction, effects: fraction, muted: v.boolean() }),
  relaxed: v.boolean(),
  motion: v.picklist(["system", "reduced", "full"]),
  quality: v.picklist(["automatic", "high", "medium", "low"]),
  showFrameRate: v.boolean(),
  highContrast: v.boolean(),
  keys: v.record(v.picklist(KEY_ACTIONS), v.pipe(v.string(), v.regex(/^\w{1,30}$/))),
  downArrow: v.picklist(["down", "hint", "shuffle", "pause"]),
  guideSeen: v.boolean(),
  lastMode: v.picklist(MODE_NAMES),
  lastLevel: level,
  custom: planFields,
  zen: planFields,
  attacks: v.boolean(),
  versus: v.object({ opponent, rounds, devices: v.nullable(devices), relaxed: v.boolean() }),
  draft: v.object({
    board: v.pipe(v.string(), v.maxLength(MAX_TEXT_LENGTH)),
    name,
    kinds: typed,
    time: typed,
    shift: typed,
  }),
  name,
};

export const SETTINGS: Format<Settings> = { name: "settings", version: 1, schema: v.object(SETTINGS_FIELDS) };

export const RESULT: Format<Result> = {
  name: "result",
  version: 1,
  schema: v.object({
    id,
    at,
    mode: v.picklist(MODE_NAMES),
    level: v.nullable(v.picklist(LADDERS)),
    challenge: v.nullable(v.object({ number: levelNumber, stars: v.pipe(count, v.maxValue(3)) })),
    versus: v.optional(
      v.object({ opponent: v.union([opponent, v.literal("ghost")]), duel: v.nullable(duelNumber), outcome }),
    ),
    date: v.nullable(date),
    won: v.boolean(),
    playedMs: count,
    rankedMs: count,
    score: count,
    bestCombo: count,
    pairs: count,
    relaxed: v.boolean(),
    name: v.nullable(name),
  }),
};

export const REPLAY: Format<Replay> = { name: "replay", version: 1, schema: replay, bulky: true };

export const SAVE: Format<SavedGame> = {
  name: "save",
  version: 1,
  schema: v.pipe(
    v.object({ id, at, ...progress }),
    rule((save) => holdsTogether(save)),
  ),
};

export const BOARD: Format<KeptBoard> = { name: "board", version: 1, schema: v.object({ id, at, name, plan }) };

const tagOf = (format: Format<unknown>): string => `lianliankan-${format.name}`;

const envelope = v.looseObject({ format: v.string(), version: v.pipe(count, v.minValue(1)) });

export function stamp<T>(format: Format<T>, value: T): object {
  return { format: tagOf(format), version: format.version, ...value };
}

export function isStamped(format: Format<unknown>, data: unknown): data is v.InferOutput<typeof envelope> {
  return v.is(envelope, data) && data.format === tagOf(format);
}

/** Throws a DataError. When a format gets a second version, its migration goes here, before the schema. */
export function open<T>(format: Format<T>, data: unknown): T {
  if (!isStamped(format, data)) throw new DataError({ code: "foreign" });
  if (data.version > format.version) throw new DataError({ code: "newer" });
  const parsed = v.safeParse(format.schema, data, { abortEarly: true });
  if (parsed.success) return parsed.output;
  const where = [format.name, v.getDotPath(parsed.issues[0])].filter(Boolean).join(".");
  throw new DataError({ code: "invalid", where: where.slice(0, 80) });
}

export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    throw new DataError({ code: "unreadable" });
  }
}

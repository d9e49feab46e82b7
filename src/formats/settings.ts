// The stored settings, and what they are before the player has changed any.

import * as v from "valibot";
import { KEY_ACTIONS } from "../content/keys.ts";
import { THEME_NAMES } from "../content/themes.ts";
import { LANGUAGE_TAG } from "../model/languages.ts";
import { DEFAULT_THEME } from "../model/preferences.ts";
import type { Settings } from "../model/records.ts";
import {
  devicesSchema,
  difficultySchema,
  levelPaceSchema,
  opponentSchema,
  rivalsSchema,
  roundsSchema,
} from "../model/schemas/basics.ts";
import { listFits } from "../model/word-pairs.ts";
import { MODE_NAMES } from "../modes/index.ts";
import { MAX_SEED_LENGTH, MAX_TEXT_LENGTH, rectangle } from "../rules/index.ts";
import type { Format } from "./format.ts";
import { momentSchema, nameSchema } from "./format.ts";

const USUAL_BOARD = { shape: "", rows: "9", cols: "16", kinds: "", time: "", shift: "none" };

export const DEFAULT_SETTINGS: Settings = {
  language: null,
  theme: DEFAULT_THEME,
  photosChosenAt: null,
  looks: {},
  volumes: { master: 0.8, music: 0.7, effects: 0.9, muted: false },
  relaxed: false,
  festival: true,
  showElapsed: false,
  showSplit: true,
  motion: "system",
  quality: "automatic",
  showFrameRate: false,
  showClockAndOutlook: true,
  highContrast: false,
  keys: {},
  downArrow: "down",
  keyLabels: {},
  guideSeen: false,
  welcomed: false,
  aimTipSeen: false,
  phrasesMuted: false,
  postsAutomatically: false,
  lastMode: "classic",
  lastLevel: "easy",
  pace: "standard",
  custom: USUAL_BOARD,
  zen: USUAL_BOARD,
  words: { words: "", pairs: "", time: "" },
  attacks: true,
  versus: { opponent: "easy", rivals: 1, rounds: 3, devices: null, relaxed: false },
  draft: { board: rectangle(6, 10), name: "", kinds: "", time: "", shift: "none" },
  draftSeed: "",
  name: "",
};

const fraction = v.pipe(v.number(), v.minValue(0), v.maxValue(1));
/** A form's field is kept as it was typed, even where that is no valid value. */
const typed = v.pipe(v.string(), v.maxLength(40));
const keyCode = v.pipe(v.string(), v.regex(/^\w{1,30}$/));
const planForm = v.object({
  shape: typed,
  rows: typed,
  cols: typed,
  kinds: typed,
  time: typed,
  shift: typed,
  rule: v.optional(typed),
});

const FIELDS = {
  language: v.nullable(v.pipe(v.string(), v.regex(LANGUAGE_TAG))),
  theme: v.picklist(THEME_NAMES),
  photosChosenAt: v.optional(v.nullable(momentSchema), null),
  looks: v.optional(v.record(v.picklist(["back", "ribbon", "lead"]), typed), {}),
  volumes: v.object({ master: fraction, music: fraction, effects: fraction, muted: v.boolean() }),
  relaxed: v.boolean(),
  festival: v.optional(v.boolean(), true),
  showElapsed: v.optional(v.boolean(), false),
  showSplit: v.optional(v.boolean(), true),
  motion: v.picklist(["system", "reduced", "full"]),
  quality: v.picklist(["automatic", "high", "medium", "low"]),
  showFrameRate: v.boolean(),
  showClockAndOutlook: v.optional(v.boolean(), true),
  highContrast: v.boolean(),
  keys: v.record(v.picklist(KEY_ACTIONS), keyCode),
  downArrow: v.picklist(["down", "hint", "shuffle", "pause"]),
  keyLabels: v.optional(v.record(keyCode, typed), {}),
  guideSeen: v.boolean(),
  introductionsSeen: v.optional(v.array(typed)),
  welcomed: v.optional(v.boolean(), false),
  aimTipSeen: v.optional(v.boolean(), false),
  phrasesMuted: v.optional(v.boolean(), false),
  postsAutomatically: v.optional(v.boolean(), false),
  lastMode: v.picklist(MODE_NAMES),
  lastLevel: difficultySchema,
  pace: v.optional(levelPaceSchema, "standard"),
  custom: planForm,
  zen: planForm,
  words: v.optional(
    v.object({ words: v.pipe(v.string(), v.check(listFits)), pairs: typed, time: typed }),
    DEFAULT_SETTINGS.words,
  ),
  attacks: v.boolean(),
  versus: v.object({
    opponent: opponentSchema,
    // Version 1 lacks this field, like every other that has a default here.
    rivals: v.optional(rivalsSchema, 1),
    rounds: roundsSchema,
    devices: v.nullable(devicesSchema),
    relaxed: v.boolean(),
  }),
  draft: v.object({
    board: v.pipe(v.string(), v.maxLength(MAX_TEXT_LENGTH)),
    name: nameSchema,
    kinds: typed,
    time: typed,
    shift: typed,
  }),
  draftSeed: v.optional(v.pipe(v.string(), v.maxLength(MAX_SEED_LENGTH)), ""),
  name: nameSchema,
};

export const SETTINGS: Format<Settings> = { name: "settings", version: 2, schema: v.object(FIELDS) };

/** The fields of a JSON text that are valid settings, so that one bad field does not cost the others. */
export function validSettingsIn(text: string): Partial<Settings> {
  const stored = v.safeParse(v.pipe(v.string(), v.parseJson(), v.record(v.string(), v.unknown())), text);
  if (!stored.success) return {};
  return Object.fromEntries(
    Object.entries(FIELDS).flatMap(([field, schema]) => {
      const parsed = v.safeParse(schema, stored.output[field]);
      // A field that is left out must stay out, although its schema may have a default for it.
      return parsed.success && field in stored.output ? [[field, parsed.output]] : [];
    }),
  );
}

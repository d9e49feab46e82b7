// Chooses the sound effect for each game event and interface action, in the key of the current piece.
import type { GameEvent } from "../../model/events.ts";
import { STAMPED_CHAIN } from "../../model/milestones.ts";
import type { LeadName } from "../../model/preferences.ts";
import type { Mood } from "../mood.ts";
import * as challenge from "./challenge-cues.ts";
import { AFTER_HIT, type Cue, perform, type Run } from "./cue.ts";
import * as festival from "./festival-cues.ts";
import * as finale from "./finale-cues.ts";
import { goalCueFor } from "./goal-cues.ts";
import { hitNotes, leadPhrase } from "./hits.ts";
import * as lakeside from "./lakeside-cues.ts";
import { LEAD_VOICES } from "./lead-voices.ts";
import type { Note } from "./note.ts";
import type { Key } from "./scale.ts";
import * as versus from "./versus-cues.ts";

export type InterfaceCue =
  "cursor" | "button" | "star" | "reveal" | "seal" | "best" | "nudge" | "sight" | "look" | LeadName;

/** A combo shorter than this, which has not reached the first tier, ends without a sound. */
const SHORTEST_AUDIBLE_COMBO = 3;
const HEARTBEAT_FROM_SECONDS = 5;

const INTERFACE: Readonly<Record<Exclude<InterfaceCue, LeadName>, Cue>> = {
  cursor: [{ instrument: "tile", steps: [5], level: 0.16, seconds: 0.05 }],
  button: [
    { instrument: "block", steps: [5], level: 0.3, seconds: 0.12 },
    { instrument: "zheng", steps: [3], level: 0.14, seconds: 0.15 },
  ],
  star: challenge.STAR,
  reveal: challenge.REVEAL,
  seal: finale.SEAL,
  best: finale.BEST,
  sight: lakeside.SIGHT,
  look: lakeside.LOOK,
  // The first two notes of the hint, much softer.
  nudge: [{ instrument: "chime", steps: [5, 8], gap: 0.22, level: 0.1, seconds: 0.5 }],
};

const SELECT: Cue = [
  { instrument: "tile", steps: [3], level: 0.3, seconds: 0.08 },
  { instrument: "block", steps: [8], level: 0.14, seconds: 0.1 },
];

const RELEASE: Cue = [{ instrument: "tile", steps: [0], level: 0.2, seconds: 0.08 }];

/** Two tiles knocking together. It has no note of its own, since a hit always follows. */
const REMOVAL: Cue = [{ instrument: "tile", steps: [2, 4], gap: 0.045, level: 0.2, seconds: 0.08 }];

/** Pressing a tile with a different face only moves the selection, so this sounds much like selecting. */
const MISMATCH: Cue = [...SELECT, { instrument: "pipa", steps: [-2], level: 0.16, seconds: 0.06 }];

const REFUSAL: Cue = [
  { instrument: "pipa", steps: [-2, -4], gap: 0.11, level: 0.36, seconds: 0.1, bend: 1 },
  { instrument: "block", steps: [0], level: 0.16, seconds: 0.1 },
];

const THUD: Cue = [
  { instrument: "drum", steps: [-4], level: 0.26, seconds: 0.06 },
  { instrument: "block", steps: [-1], level: 0.2, seconds: 0.08 },
];

const COMBO_END: Cue = [{ instrument: "zheng", steps: [3, 1, 0], gap: 0.08, level: 0.13, seconds: 0.25 }];

/** A small stamp comes down on a long chain as it ends. */
const STAMP: Cue = [
  { instrument: "drum", steps: [-7], level: 0.36, seconds: 0.08, bend: 5 },
  { instrument: "stone", steps: [-2], level: 0.28, seconds: 0.08 },
  { instrument: "zheng", steps: [-5, 0], at: 0.04, gap: 0.02, level: 0.13, seconds: 0.4 },
];

const SPOT: Cue = [{ instrument: "chime", steps: [8, 8], gap: 0.09, level: 0.14, seconds: 0.25 }];

const HINT: Cue = [{ instrument: "chime", steps: [5, 8, 7, 9], gap: 0.09, level: 0.19, seconds: 0.6 }];

const FREE_LINK: Cue = [{ instrument: "chime", steps: [0, 3, 5, 8], gap: 0.14, level: 0.22, seconds: 0.9 }];

/** A question that sags, and is left open. */
const STUCK: Cue = [
  { instrument: "block", steps: [-2], level: 0.11, seconds: 0.05 },
  { instrument: "zheng", steps: [1, -1], at: 2 * AFTER_HIT, gap: 0.24, level: 0.22, seconds: 0.5, bend: 2 },
];

const SHUFFLE: Cue = [
  { instrument: "tile", steps: [2, 4, 1, 3, 0, 4, 2, 5], gap: 0.067, level: 0.22, seconds: 0.06 },
  { instrument: "tile", steps: [0, 3, 5, 1, 4, 2], at: 0.04, gap: 0.091, level: 0.14, seconds: 0.06 },
  { instrument: "zheng", steps: [5, 4, 3, 2, 1, 0, 1, 2, 3, 4, 5], gap: 0.055, level: 0.16, seconds: 0.3 },
];

const UNDO: Cue = [...RELEASE, { instrument: "zheng", steps: [3, 0], gap: 0.07, level: 0.22, seconds: 0.15 }];

const REDO: Cue = [...RELEASE, { instrument: "zheng", steps: [0, 3], gap: 0.07, level: 0.22, seconds: 0.15 }];

const HEARTBEAT: Run = { instrument: "drum", steps: [-7, -10], gap: 0.17, level: 0.32, seconds: 0.2, bend: 3 };

const WIN: Cue = [
  { instrument: "zheng", steps: [-5, -4, -3, -2, -1, 0, 1, 2, 3, 4], gap: 0.045, level: 0.2, seconds: 0.3 },
  { instrument: "drum", steps: [-7, -7, -7, -10], gap: 0.15, level: 0.3, seconds: 0.3, bend: 3 },
  { instrument: "pipa", steps: [5, 3, 5, 6, 8, 6, 8, 9], at: 0.45, gap: 0.13, level: 0.36, seconds: 0.16 },
  { instrument: "zheng", steps: [-5, -2, 0, 3, 5], at: 1.5, gap: 0.03, level: 0.22, seconds: 2 },
  { instrument: "chime", steps: [5, 8, 5, 8, 5], at: 1.5, gap: 0.18, level: 0.2, seconds: 1.2 },
  { instrument: "cymbal", steps: [0, 0], at: 0.45, gap: 1.05, level: 0.14, seconds: 1.2 },
  { instrument: "gong", steps: [-5], at: 1.5, level: 0.26, seconds: 2.5 },
];

const LOSS: Cue = [
  { instrument: "gong", steps: [-7], level: 0.3, seconds: 2.5, bend: 1 },
  { instrument: "zheng", steps: [3, 2, 0, -1], gap: 0.3, level: 0.3, seconds: 0.45, bend: 1 },
  { instrument: "zheng", steps: [-2, -5], at: 1.35, gap: 0.05, level: 0.26, seconds: 1.8, bend: 2 },
];

function isLead(name: InterfaceCue): name is LeadName {
  return name in LEAD_VOICES;
}

export function interfaceNotes(key: Key, name: InterfaceCue): Note[] {
  return isLead(name) ? leadPhrase(key, name) : perform(key, INTERFACE[name]);
}

/** `mood` is the one that follows the event. */
export function eventNotes(key: Key, event: GameEvent, mood: Mood, lead?: LeadName): Note[] {
  if (event.type !== "comboHit") return perform(key, cueFor(event));
  return [...hitNotes(key, event, lead), ...perform(key, festival.afterHit(event.count, mood))];
}

function cueFor(event: GameEvent): Cue {
  switch (event.type) {
    case "tileSelected":
      return SELECT;
    case "selectionCleared":
      return RELEASE;
    case "pressBlocked":
      return challenge.KNOCK;
    case "itemRefused":
      return THUD;
    case "pairRefused":
      return event.reason === "differentFaces" ? MISMATCH : REFUSAL;
    case "pairRemoved":
      return REMOVAL;
    case "comboEnded":
      if (event.count >= STAMPED_CHAIN) return STAMP;
      return event.count >= SHORTEST_AUDIBLE_COMBO ? COMBO_END : [];
    case "festivalBegan":
      return festival.OPENING;
    case "festivalEnded":
      return festival.FLOURISH;
    case "chainPerfect":
      return finale.PERFECT;
    case "faceSpotted":
      return SPOT;
    case "hintShown":
      return HINT;
    case "reshuffled":
      return SHUFFLE;
    case "freeLinkOffered":
      return FREE_LINK;
    case "boardStuck":
      return STUCK;
    case "tilesSlid":
      return challenge.SLIDE;
    case "tilesThawed":
      return challenge.THAW;
    case "veilLifted":
      return challenge.UNVEIL;
    case "bombArmed":
      return challenge.FUSE;
    case "bombCancelled":
      return challenge.FUSE_OUT;
    case "pairBombed":
      return challenge.BLAST;
    case "hourglassTurned":
      return challenge.HOURGLASS;
    case "itemEarned":
      return challenge.GIFT;
    case "stageBegan":
      return event.fresh ? challenge.FRESH_BOARD : challenge.BOARD_GROWS;
    case "lifeLost":
      return challenge.LIFE_LOST;
    case "boardTurned":
      return challenge.TURN;
    case "countedDown":
      return event.secondsLeft > 0 ? versus.countdown(event.secondsLeft) : versus.START;
    case "attackFired":
      return versus.FIRE;
    case "attackAnnounced":
      return versus.ALARM;
    case "attackDeflected":
      return versus.DEFLECT;
    case "attackParried":
      return versus.PARRY;
    case "attackLanded":
      return versus.LANDINGS[event.attack];
    case "moveUndone":
      return UNDO;
    case "moveRedone":
      return REDO;
    case "timeRanLow":
      return lowTime(event.secondsLeft);
    case "gameWon":
      return WIN;
    case "gameLost":
      return LOSS;
    default:
      return goalCueFor(event);
  }
}

/** A clock's tick and tock, higher every other second, and a heartbeat under the last few. */
function lowTime(secondsLeft: number): Cue {
  const step = 9 - Math.floor(secondsLeft / 2);
  const clock: Run = { instrument: "block", steps: [step, step - 2], gap: 0.17, level: 0.42, seconds: 0.15 };
  return secondsLeft <= HEARTBEAT_FROM_SECONDS ? [clock, HEARTBEAT] : [clock];
}

// What is kept for the player between visits.
import type { BoardPlan, Difficulty, LevelPace } from "./game.ts";
import type { Language } from "./languages.ts";
import type { TimeOut } from "./overtime.ts";
import type { Placing } from "./placings.ts";
import type { Device, Opponent, Opposition } from "./players.ts";
import type { ChosenLooks, KeyAction, Quality, ThemeName, Volumes } from "./preferences.ts";
import type { MatchState } from "./snapshot.ts";

/** The values of a link or a form, as typed. An empty one takes its default. */
export type PlanFields = Readonly<{
  shape: string;
  rows: string;
  cols: string;
  kinds: string;
  time: string;
  shift: string;
  rule?: string;
}>;

/** The form of Word pairs, which has the values of its link. `words` is a `WordSet`'s list. */
export type WordFields = Readonly<{ words: string; pairs: string; time: string }>;

/** The board in the editor, as typed. */
export type Draft = Readonly<{ board: string; name: string; kinds: string; time: string; shift: string }>;

export type Settings = Readonly<{
  /** With null, the game takes the browser's language. */
  language: Language | null;
  theme: ThemeName;
  /** While the player's photos stand in for the theme's faces, the time at which they last chose or changed them. */
  photosChosenAt: number | null;
  looks: ChosenLooks;
  volumes: Volumes;
  relaxed: boolean;
  /** Whether new games have Festivals. */
  festival: boolean;
  /** Whether the HUD shows the time played, and the gap to the player's best game. */
  showElapsed: boolean;
  showSplit: boolean;
  motion: "system" | "reduced" | "full";
  quality: Quality | "automatic";
  showFrameRate: boolean;
  /** Whether Zen shows its clock and its sign of whether the board can be cleared. */
  showClockAndOutlook: boolean;
  highContrast: boolean;
  /** The player's own keys, as `KeyboardEvent.code`, in place of an action's usual one. */
  keys: Readonly<Partial<Record<KeyAction, string>>>;
  downArrow: "down" | "hint" | "shuffle" | "pause";
  /** What the rebound keys typed, by their codes, for browsers that tell it only when a key is pressed. */
  keyLabels: Readonly<Record<string, string>>;
  guideSeen: boolean;
  /** The lessons that introduce a game, and that the player has been through. */
  introductionsSeen?: readonly string[];
  /** Start has opened the first level, which it does only once, for someone who has never played. */
  welcomed: boolean;
  /** The player has been told how to aim in a match of three or more. */
  aimTipSeen: boolean;
  /** Hides what the others in an online room say. */
  phrasesMuted: boolean;
  /** Whether each game that counts for a server's leaderboard is posted without a question. */
  postsAutomatically: boolean;
  /** The name of the mode that Start plays again. */
  lastMode: string;
  lastLevel: Difficulty;
  /** The pace at which levels of the campaign start. */
  pace: LevelPace;
  custom: PlanFields;
  zen: PlanFields;
  words: WordFields;
  draft: Draft;
  /** The seed of the draft's deal, which its verdict, its test game and its link share. Empty until the editor opens. */
  draftSeed: string;
  attacks: boolean;
  /** The form of Versus as it was last filled in. `relaxed` is the second person's Relaxed combos setting. */
  versus: Readonly<{
    opponent: Opponent;
    rivals: number;
    rounds: 1 | 3;
    devices: readonly Device[] | null;
    relaxed: boolean;
  }>;
  /** The name that the player last entered, which is offered the next time. */
  name: string;
}>;

/** A finished game. `at` is in ms since 1970. */
export type Result = Readonly<{
  id: string;
  at: number;
  mode: string;
  /** The id of the leaderboard that the game counts for, if any. */
  level: string | null;
  /** Set for a level of the campaign. */
  challenge: Readonly<{ number: number; stars: number }> | null;
  /** Set for a round of Versus. */
  versus?: Readonly<{ opponent: Opposition; duel: number | null; placings: readonly Placing[] }>;
  /** The number of a riddle. */
  riddle?: number;
  /** Set for a daily board. */
  date: string | null;
  /** Marks a daily board that was played after its day, and so does not count for the streak. */
  late?: true;
  /** Set for a game that went on after its time ran out. That loss has a result of its own. */
  timeOut?: TimeOut;
  won: boolean;
  playedMs: number;
  /** The time played plus the penalties for items, rounded down to 0.1 s. */
  rankedMs: number;
  score: number;
  bestCombo: number;
  pairs: number;
  /** How many of the pairs were linked in a Festival, after `timeOut` if there is one. It is left out for none. */
  festivalPairs?: number;
  /** The pairs on the board and the time on the clock at the end. Each is left out for none, and older results have neither. */
  pairsLeft?: number;
  leftMs?: number;
  relaxed: boolean;
  /** The time played at evenly spaced counts of its pairs, the last of which is all of them. Older results have none. */
  splits?: readonly number[];
  /** Set once the player has entered the leaderboard. */
  name: string | null;
  /** Set once the player has taken it off the lists. It still counts for all that it has earned. */
  unlisted?: true;
}>;

export type SavedGame = Readonly<{ id: string; at: number }> & MatchState;

export type KeptBoard = Readonly<{ id: string; at: number; name: string; plan: BoardPlan }>;

export type StorageTrouble = "cannotSave" | "noDatabase" | "damaged" | "newer";

/** Why a file or a replay link was refused. */
export type DataProblem =
  | { code: "tooLarge"; megabytes: number }
  | { code: "empty" }
  | { code: "notText" }
  | { code: "unreadable" }
  | { code: "replayMissing" }
  | { code: "photosLeftOut"; count: number; limit: number }
  | { code: "foreign" }
  | { code: "newer" }
  | { code: "invalid"; where: string };

// What a mode's descriptor consists of. descriptors/marathon.ts is a short example.

import type * as v from "valibot";
import type { Duel } from "../content/campaign/duels.ts";
import type { LessonName } from "../content/campaign/level.ts";
import type { LevelPlace } from "../content/campaign/outline.ts";
import type { BoardPlan, Deal, Difficulty, GameRequest, LevelPace, Rules } from "../model/game.ts";
import type { Overtime } from "../model/overtime.ts";
import type { Placing } from "../model/placings.ts";
import type { Device, Opposition, Player } from "../model/players.ts";
import type { PieceName, ThemeName } from "../model/preferences.ts";
import type { Settings } from "../model/records.ts";
import type { WordSet } from "../model/word-pairs.ts";
import type { Leaderboard } from "../progress/leaderboards.ts";
import type { Summary } from "../progress/summary.ts";
import type { Problem } from "../rules/index.ts";

/** All that the rest of the program may know about one game. `gameInfo` gives it for any request. */
export type GameInfo<Request extends GameRequest = GameRequest> = Readonly<{
  /** The name of the mode under which the game is titled, recorded and remembered. */
  modeName: string;
  /** The board to deal, and the seed to deal it from. */
  plan: BoardPlan;
  seed: string;
  /** The symbols of the faces, where each comes equally often. Each then has the theme's picture of its own number. */
  fullSet?: string;
  /** The theme that the game is shown in, unless the player chooses another while it is on screen. */
  theme?: ThemeName;
  /** A map of the tiles that start face down, or an empty string. */
  veils: string;
  /** Set where the tiles show word pairs. The plan must then come from `wordPlan`. */
  words?: WordSet;
  /** Where the rules differ from `USUAL_RULES`. The clock and the shift come from the plan. */
  rules: Partial<Rules>;
  /** Set where the game takes over a finished deal, instead of dealing the plan. */
  fixedDeal: Deal | null;
  /** Who plays each board, by seat. */
  players: readonly Player[];
  /** What each of two people plays with, or null where they have not chosen. */
  devices: readonly Device[] | null;
  music: PieceName;
  /** The values of a link that opens the same deal, apart from the seed. */
  link: Readonly<Record<string, string>>;
  /** The leaderboard that is shown beside the game. The game counts for it unless it is `practice`. */
  leaderboard: Leaderboard | null;
  practice: boolean;
  /** Set where a game counts although its seed came in a link. A server takes only the seeds that it gave the player. */
  seedFromLink?: true;
  /** Whether the game is so short that Restart does not ask before it gives the game up. */
  restartsAtOnce: boolean;
  /** What a lone player is offered at time out, if anything. A game that takes it is not ranked. */
  overtime: Overtime | null;
  /** The pace of a level of the campaign. */
  pace: LevelPace | null;

  // These go into the game's title and its result.
  difficulty: Difficulty | null;
  date: string | null;
  /** Whether that date was over when the game was asked for. */
  late: boolean;
  /** The level of the campaign that it is, if any. */
  level: LevelPlace | null;
  duel: Duel | null;
  /** The number of the riddle that it is, if any. */
  riddle: number | null;
  opponent: Opposition | null;

  /** In a match of several rounds: how many there are at most, and the placings of those before this one. */
  series: Readonly<{ rounds: number; past: readonly (readonly Placing[])[] }> | null;
  /** Set in a test of the editor's board, which has a way back there. */
  fromEditor?: true;
  /** The settings that change when the game starts, so that Start offers it again. */
  remembers: Partial<Settings>;
  /** Why a link may not open the game yet, given the player's results. */
  lockedBecause(summary: Summary): Problem | null;
  /** The lesson that the game teaches a player with these results. */
  lessonFor(summary: Summary): LessonName | null;
  /** A lesson that the game teaches until the player has once been through it. */
  introduction?: LessonName;
  /** The request as it is played under the player's settings. */
  withSettings(settings: Settings): Request;
  /** The same kind of game on a new deal, which is what Restart plays. */
  restarted(seed: string): Request;
  /** The round after one that ended with these placings, or null if the match is decided. */
  nextRound(placings: readonly Placing[]): Request | null;
}>;

/** What a game is dealt from. */
export type GameBoard = Pick<GameInfo, "plan" | "veils" | "rules">;

/**
 * A descriptor gives a seed, music, a link and a plan, and whatever else differs from the defaults in game-info.ts.
 * Where the board is one of the extras, `downloaded` gives it in place of the plan.
 */
export type GameDescription<Request extends GameRequest> = Pick<GameInfo, "seed" | "music" | "link"> &
  Partial<GameInfo<Request>> &
  (Pick<GameInfo, "plan"> | { downloaded(): GameBoard });

/** A kind of game that can be played, saved and replayed. */
export type GameKind<Request extends GameRequest = GameRequest> = Readonly<{
  name: Request["mode"];
  /** Checks a request that comes from a save or a replay. */
  requestSchema: v.GenericSchema<unknown, Request>;
  describe(request: Request): GameDescription<Request>;
}>;

/** `seed` is the link's own, or a fresh one. `today` is the local date, as YYYY-MM-DD. */
export type LinkContext = Readonly<{ query: URLSearchParams; seed: string; today: string }>;

export type MenuContext = Readonly<{ settings: Settings; summary: Summary; seed: string; today: string }>;

/** A page that asks for a mode's choices before it is played. `form` names the setting that keeps them. */
export type SetupPage =
  | { name: "map" }
  | { name: "versus" }
  | { name: "riddles" }
  | { name: "words" }
  | { name: "custom"; form: "custom" | "zen"; timed: boolean };

/** What a card says about the player's progress in its mode. */
export type Badge = Readonly<{ level?: number; done?: boolean; streak?: number; solved?: number }>;

/** A mode's card in the choice of games. Its words are in the locales, under `modes`. */
export type Card = Readonly<{
  /**
   * An SVG path, drawn as a line on a grid of 24 × 24. The four modes without one have large cards, each with the
   * picture `assets/modes/NAME.svg`.
   */
  icon?: string;
  /** The page that the card opens. Without one, it starts a game at once. */
  setupPage?: SetupPage;
  /** With these, the card has a button for each difficulty, which shows its number of faces. */
  difficulties?: Readonly<Record<Difficulty, Readonly<{ kinds: number }>>>;
  badge?(summary: Summary, today: string): Badge;
}>;

/** A kind of game that has a card in the menu and a link of its own. */
export type Mode<Request extends GameRequest = GameRequest> = GameKind<Request> &
  Readonly<{
    card: Card;
    /** The leaderboards that the mode adds to Records. */
    leaderboards?: readonly Leaderboard[];
    /** Both of these throw an InputError that names a bad value. */
    fromLink(context: LinkContext): Request;
    fromMenu(context: MenuContext): Request;
  }>;

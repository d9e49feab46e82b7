// The state that the screens show, and the actions that they can call. The app provides both.

import type { LessonName } from "../content/campaign/level.ts";
import type { SealName } from "../content/seals.ts";
import type { Camera, StillLayout } from "../layout/camera.ts";
import type { GameEvent, MatchEvent } from "../model/events.ts";
import type { FaceArt } from "../model/faces.ts";
import type { BoardPlan, Deal, GameRequest, Setup } from "../model/game.ts";
import type { PlayerInput } from "../model/inputs.ts";
import type { Language } from "../model/languages.ts";
import type { Outcome, Placing } from "../model/placings.ts";
import type { LeadName, Quality, ThemeName } from "../model/preferences.ts";
import type { DataProblem, KeptBoard, Result, SavedGame, Settings, StorageTrouble } from "../model/records.ts";
import type { Replay } from "../model/replay.ts";
import type { RoomRequest, RoomTrouble } from "../model/room.ts";
import type { ToBeat } from "../model/to-beat.ts";
import type { BoardView, Cell, HudView, Outlook } from "../model/view.ts";
import type { GameInfo, SetupPage } from "../modes/mode.ts";
import type { Refusal } from "../net/api.ts";
import type { DuelProgress, LevelProgress } from "../progress/campaign.ts";
import type { Summary } from "../progress/summary.ts";
import type { Problem, Verdict } from "../rules/index.ts";
import type { Translate } from "../words/translate.ts";
import type { Community } from "./community/community.ts";
import type { LakesideView } from "./lakeside/lakeside-view.ts";
import type { RecordKeeping } from "./records/record-keeping.ts";
import type { RoomState } from "./room-state.ts";

/** For this long after a game's end, its result ignores presses, which were probably meant for the last tiles. */
export const RESULT_GUARD_SECONDS = 0.75;
/** This long after a game's end, all of its result has been shown. */
export const FINALE_SECONDS = 3.8;

/** page-table.ts says which component draws each. */
export type Page =
  | { name: "menu" | "modes" | "farewell" | "unsupported" | "preparing" | "paused" | "install" }
  /** Asks before the game on screen is given up for `request` or, without one, for a restart. */
  | { name: "confirm"; request?: GameRequest }
  | { name: "dealing"; progress: number; cellsLaid?: number }
  | { name: "choose"; saved: SavedGame; request: GameRequest; fromButton?: true }
  | { name: "editor" | "records" | "settings" | "help" | "keys" | "join" }
  | { name: "album"; seal?: SealName }
  | { name: "calendar"; date?: string }
  | { name: "history" | "erase" }
  | { name: "details"; result: Result }
  | { name: "photos" }
  | { name: "level" | "duel"; number: number }
  | SetupPage
  | { name: Outcome | "round"; resultId: string }
  /** `online` offers the ways into a room. `podium` is the result for someone who only watched the round. */
  | { name: "online" | "connecting" | "lobby" | "podium" }
  /** `which` is what `enterRoom` was given, or the code of the room that was left. */
  | { name: "roomTrouble"; trouble: RoomTrouble; which: string }
  /** These are the server's. A circle's `id` is as it came in a link. */
  | { name: "leaderboards"; leaderboard?: string; circle?: string }
  | { name: "circles" | "profile" }
  | { name: "circle"; id: string }
  | { name: "lakeside" | "lakeView" | "looks" }
  | { name: "copyFiles"; texts: readonly string[] }
  | { name: "invitation"; request: GameRequest; friend: ToBeat }
  | { name: "share"; replay: Replay };

export const isResult = (page: Page | undefined): boolean => page !== undefined && "resultId" in page;

export type Alert =
  | { kind: "input"; problem: Problem }
  | { kind: "data"; problem: DataProblem }
  /** `ofPost` marks the refusal of a game that had been waiting to be posted. */
  | { kind: "server"; problem: { code: Refusal; ofPost?: true } }
  | { kind: "trouble"; trouble: StorageTrouble | "theme" | "language" | "drawing" | "download" | "otherTab" };

export type PlaybackState = Readonly<{
  startMs: number;
  nowMs: number;
  endMs: number;
  speed: number;
  playing: boolean;
  /** The index of the round on screen. */
  round: number;
  rounds: number;
}>;

export type PlaybackChange = Partial<Pick<PlaybackState, "nowMs" | "round" | "speed" | "playing">>;

/** An event that is called out in large words. */
export type Callout = Extract<GameEvent, { type: "comboHit" | "comboEnded" | "festivalBegan" | "festivalEnded" }>;

/** A tile that the keys hold under the push rule, or one that waits for the choice of its partner. */
export type HeldTile = Readonly<{ at: Cell; partners: readonly Cell[]; choosing: boolean }>;

export type BoardState = Readonly<{
  /** 0 for the first player. */
  seat: number;
  hud: HudView;
  view: BoardView;
  /** null until the board's area has been measured. */
  camera: Camera | null;
  zoomable: boolean;
  covered: boolean;
  /** While a large board is laid, the grid leaves out the rows past this many cells. */
  cellsLaid: number | null;
  cursor: Cell;
  held: HeldTile | null;
  /** The latest events that the player is told of in words. `serial` tells two equal notices apart. */
  notice: { events: readonly MatchEvent[]; serial: number } | null;
}>;

/** The first player's board, together with all that concerns the whole match. */
export type GameState = BoardState &
  Readonly<{
    setup: Setup;
    info: GameInfo;
    /** Every board by seat, the first player's included. */
    boards: readonly BoardState[];
    /** The placings as they stand now. Once there is an outcome, they are the result. */
    standings: readonly Placing[];
    /** By how many pairs the first player is ahead of the best of the others. */
    lead: number;
    /** How the game ended for the first player. */
    outcome: Outcome | null;
    guide: boolean;
    callout: Callout | null;
    /** The player has pressed nothing for a while, and is reminded of the hint. */
    nudge: boolean;
    lesson: { name: LessonName; step: number } | null;
    /** The player would chain more with the longer combo window. */
    suggestRelaxed: boolean;
    /** Set where moves can be taken back. A null outlook is still being worked out. */
    history: { undos: number; redos: number; outlook: Outlook | null } | null;
    /** Set while a replay is watched. */
    playback: PlaybackState | null;
    /** The time since the game ended. */
    endedSeconds: number;
  }>;

export type Library = Readonly<{
  summary: Summary;
  /** The results that are on their way to the database. The summary has them, but its chronicle does not. */
  waiting: readonly Result[];
  /** The game that ended last in this tab. */
  lastResult: Result | null;
  /** The results whose latest state no store has taken, so that it would go with the page. */
  unsavedIds: readonly string[];
  /** Level 1 is at index 0. */
  campaign: readonly LevelProgress[];
  duels: readonly DuelProgress[];
  replayIds: readonly string[];
  boards: readonly KeptBoard[];
  unfinished: SavedGame | null;
}>;

export type UiState = Readonly<{
  /** A stack: only the last is shown. It is empty in play. */
  pages: readonly Page[];
  game: GameState | null;
  /** Set while the player is in an online room. */
  room: RoomState | null;
  /** null until `actions.community` has first resolved. */
  community: Community | null;
  /** null until a lantern has been lit or the lakeside's page opened, and its art has been downloaded. */
  lakeside: LakesideView | null;
  alert: Alert | null;
  library: Library;
  settings: Settings;
  language: Language;
  translate: Translate;
  reducedMotion: boolean;
  theme: ThemeName;
  loadingTheme: ThemeName | null;
  faces: readonly FaceArt[];
  /** `installed`: the browser has no fullscreen, but the game has a window of its own. */
  fullscreen: "on" | "off" | "unavailable" | "installed";
  inWeChat: boolean;
  today: string;
  /** Set while the frame rate is shown. */
  frames: { ms: number | null; quality: Quality } | null;
}>;

/** null for a file that was refused, which an alert has then said, and for a replay, which is then on screen. */
export type ImportOutcome = "imported" | "notStored" | null;

export type Actions = Readonly<{
  open(page: Page): void;
  back(): void;
  mainMenu(): void;
  /** Leaves the game for the campaign's map, with these pages on top. */
  showMap(...pages: Page[]): void;
  /** Throws the test game on screen away, and shows the editor. */
  backToEditor(): void;
  cue(name: "star" | "reveal" | "seal" | "best" | "nudge" | LeadName): void;
  exit(): void;
  reload(): void;
  freshSeed(): string;
  /** The local date now, as YYYY-MM-DD. */
  today(): string;
  start(request: GameRequest): void;
  /** Plays the deal of a replay, as a link to it would. */
  tryBoard(request: GameRequest): void;
  /** Starts the game of a friend's link, after asking if another is under way. */
  accept(request: GameRequest): void;
  continueGame(saved: SavedGame): void;
  restart(): void;
  /** Plays the deal on screen again, as practice. */
  retry(): void;
  /** Throws the game on screen away, and shows the choice of modes. */
  skipGame(): void;
  /** Ends the game on screen with the score that it has. */
  resign(): void;
  /** Plays on after time out, where the game allows that. */
  playOvertime(): void;
  nextRound(): void;
  /** Starts a race against the replay on screen. */
  race(): void;
  /** Gives an input to a person's board, which is the first unless `seat` names another. */
  play(input: PlayerInput, seat?: number): void;
  /** Enters an online room: `new`, `quick`, or a code as it was typed. Going to the main menu leaves the room. */
  enterRoom(which: string): void;
  tellRoom(request: RoomRequest): void;
  /** Makes another board of an online round the large one. */
  watchSeat(seat: number): void;
  /** Leaves an online round's result for the room's lobby. */
  showLobby(): void;
  /** Downloads the code that talks to the server's API, or rejects. */
  community(): Promise<Community>;
  dismissGuide(): void;
  dismissAlert(): void;
  toggleFullscreen(): void;
  changeSettings(change: Partial<Settings>): void;
  chooseTheme(theme: ThemeName): void;
  enterName(result: Result, name: string): void;
  /** Opens the replay of a stored result or, without an id, of the game on screen. */
  watch(resultId?: string): void;
  share(): void;
  /** A picture of a deal in the scenery that is on screen. Rejects if it can't be drawn. */
  paintStill(deal: Deal, layout: StillLayout): Promise<HTMLCanvasElement>;
  controlPlayback(change: PlaybackChange): void;
  linkTo(query: string): string;
  /** Resolves to null if the replay is too long for a link, and to undefined after a failure that an alert has told of. */
  linkToReplay(replay: Replay): Promise<string | null | undefined>;
  saveReplay(replay: Replay): void;
  exportAll(): void;
  /** Resolves to null if its code can't be downloaded, which an alert has then said. */
  records(): Promise<RecordKeeping | null>;
  /** Asks for persistent storage, once in a browser. Resolves to whether it has just been refused. */
  askToKeepData(): Promise<boolean>;
  importFile(file: File): Promise<ImportOutcome>;
  /** Resolves to null if the file was refused, which an alert has then said. */
  readBoardFile(file: File): Promise<string | null>;
  keepBoard(name: string, plan: BoardPlan): void;
  removeBoard(id: string): void;
  /** Works out whether this deal can be cleared. Returns a function that cancels the search. */
  judge(plan: BoardPlan, seed: string, done: (verdict: Verdict["kind"]) => void): () => void;
}>;

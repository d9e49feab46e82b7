// Which pages are open and what is on the table, and every way from one to another.
import type { Sound } from "../audio/index.ts";
import { preparing, recipeOf, redealt } from "../content/modes.ts";
import { lineupOf, matchOutcome, nextRound, relaxedSeats } from "../content/versus.ts";
import { Contest } from "../match/contest.ts";
import type { Command } from "../model/commands.ts";
import type { SeatEvent } from "../model/events.ts";
import type { GameRequest } from "../model/game.ts";
import type { SavedGame } from "../model/records.ts";
import type { Replay } from "../model/snapshot.ts";
import type { Outcome } from "../model/versus.ts";
import { finish, type Job } from "../rules/index.ts";
import { isResult, type Page } from "../ui/state.ts";
import { forgetLink } from "./address.ts";
import { playEvents } from "./hearing.ts";
import { JobSlot } from "./job-slot.ts";
import type { Keeper } from "./keeper.ts";
import { LiveGame } from "./live-game.ts";
import type { Preferences } from "./preferences.ts";
import { ReplayViewer } from "./replay-viewer.ts";
import type { Table } from "./table.ts";
import { freshToken } from "./time.ts";

type Parts = {
  keeper: Keeper;
  preferences: Preferences;
  sound: Sound;
  /** With the events that caused the change, if any. */
  changed(events?: readonly SeatEvent[]): void;
  /** Renders the page and lays it out before it returns, so that a job's slice counts that work. */
  showNow(): void;
};

type Place = { pages: readonly Page[]; table: Table | null };

const MENU: Place = { pages: [{ name: "menu" }], table: null };

/** Of the accessible grid. A larger one is laid in steps, since 1,600 cells would hold up a frame for 0.1 s. */
const CELLS_AT_ONCE = 200;

export class Flow {
  readonly #parts: Parts;
  readonly #dealer = new JobSlot();
  /** Where a replay was opened from. */
  #beforeReplay: Place | null = null;
  #nextRound: { id: string; contest: Contest } | null = null;
  /** Empty, with no table, until the address has been opened. */
  pages: readonly Page[] = [];
  table: Table | null = null;

  constructor(parts: Parts) {
    this.#parts = parts;
  }

  /** The game that takes the player's commands now. */
  get inPlay(): LiveGame | null {
    return this.pages.length === 0 && this.table instanceof LiveGame ? this.table : null;
  }

  get atMenu(): boolean {
    const top = this.pages.at(-1)?.name;
    return top === "menu" || top === "unsupported";
  }

  /** An unfinished game lies face down under any page, with its clock stopped. */
  get covered(): boolean {
    return this.pages.length > 0 && this.table instanceof LiveGame && !this.table.outcome;
  }

  /** How many cells of a new large board are on the page, until it is uncovered. */
  get cellsLaid(): number | null {
    const top = this.pages.at(-1);
    return top?.name === "dealing" ? (top.cellsLaid ?? null) : null;
  }

  open(page: Page): void {
    const before = this.pages;
    this.table?.catchUp();
    // Time may have run out just now.
    if (this.pages === before) this.#go({ pages: [...before, page], table: this.table });
  }

  pause(): void {
    if (this.inPlay) this.open({ name: "paused" });
    else if (this.cellsLaid !== null) this.#go({ pages: [{ name: "paused" }], table: this.table });
  }

  /** The tab is out of sight. */
  hide(): void {
    this.pause();
    if (this.table instanceof ReplayViewer) this.table.steer({ playing: false });
  }

  back(): void {
    const top = this.pages.at(-1);
    if (this.atMenu) return;
    // The new game has replaced the old one by now, so it is too late to turn back.
    if (this.cellsLaid !== null) this.pause();
    else if (isResult(top) || (!top && !this.#beforeReplay)) this.mainMenu();
    else if (top) {
      const pages = this.pages.slice(0, -1);
      if (pages.length === 0 && !this.table) this.mainMenu();
      else this.#go({ pages, table: this.table });
    } else this.#leaveReplay();
  }

  /** Like `back`, but always outwards: from play to the pause, and from there to the menu. Returns false there. */
  retreat(): boolean {
    if (this.atMenu) return false;
    if (this.inPlay) this.pause();
    else if (this.pages.at(-1)?.name === "paused") this.mainMenu();
    else this.back();
    return true;
  }

  mainMenu(): void {
    this.#clearTable();
    forgetLink();
    this.#go(MENU);
  }

  /** Puts away whatever is on the table, and shows only these pages. */
  showOnly(...pages: Page[]): void {
    this.#clearTable();
    this.#go({ pages, table: null });
  }

  /** The new game replaces the unfinished one that was on offer. */
  start(request: GameRequest): void {
    const { pages, table } = this;
    const onProgress = (progress: number): void => {
      if (this.table === table) this.#go({ pages: [...pages, { name: "dealing", progress }], table });
    };
    this.#dealer.run(this.#starting(request), (large) => large && this.#uncover(), { onProgress });
  }

  restart(): void {
    if (this.table) this.start(redealt(this.table.setup.request, freshToken()));
  }

  continueGame(saved: SavedGame): void {
    this.#clearTable();
    this.#play(saved.id, Contest.resume(saved), [{ name: "paused" }]);
  }

  playNextRound(): void {
    const next = this.#nextRound;
    if (!next) return;
    this.#clearTable();
    this.#play(next.id, next.contest, []);
  }

  send(command: Command, seat = 0): void {
    this.inPlay?.send(command, seat);
  }

  watch(replay: Replay): void {
    const { table } = this;
    // A deal under way is given up.
    const pages = this.pages.filter(({ name }) => name !== "dealing");
    this.#beforeReplay ??= table || pages.length > 0 ? { pages, table } : MENU;
    this.#go({ pages: [], table: new ReplayViewer(replay, (events) => this.#tell(events)) });
  }

  save(): void {
    const { table } = this;
    if (table instanceof LiveGame) this.#parts.keeper.save(table.id, table.contest);
  }

  /** A change of the combo window is a command, so that a replay has it too. */
  applySettings(): void {
    const { table } = this;
    const { settings } = this.#parts.preferences;
    this.#parts.sound.setVolumes(settings.volumes);
    if (!(table instanceof LiveGame)) return;
    for (const [seat, on] of relaxedSeats(table.setup.request, settings).entries()) {
      if (table.matches[seat].hud().combo.relaxed !== on) table.send({ type: "relax", on }, seat);
    }
  }

  /** Returns whether the board was large, and so still lies under the dealing page. */
  *#starting(request: GameRequest): Job<boolean> {
    const { keeper, preferences, showNow } = this.#parts;
    const replaced = this.table instanceof LiveGame ? this.table.id : keeper.store.unfinishedGame()?.id;
    const { attacks } = preferences.settings;
    const setup = yield* preparing(request.mode === "versus" ? { ...request, attacks } : request);
    const contest = Contest.start(setup, lineupOf(request));
    const { rows, cols } = contest.matches[0].view();
    const large = rows * cols > CELLS_AT_ONCE;
    if (large) yield 1;
    this.#clearTable();
    if (replaced) keeper.store.removeGame(replaced);
    this.#play(freshToken(), contest, large ? [{ name: "dealing", progress: 1, cellsLaid: 0 }] : []);
    if (request.mode !== "race") {
      const lastMode = request.mode === "versus" && request.duel ? "challenge" : request.mode;
      preferences.change({ lastMode, ...(request.mode === "classic" && { lastLevel: request.level }) });
    }
    for (let cellsLaid = 0; large && cellsLaid < rows * cols + CELLS_AT_ONCE; cellsLaid += CELLS_AT_ONCE) {
      this.pages = [{ name: "dealing", progress: 1, cellsLaid }];
      showNow();
      yield 1;
    }
    return large;
  }

  #uncover(): void {
    this.#go({ pages: [], table: this.table });
    if (document.hidden) this.pause();
  }

  #play(id: string, contest: Contest, pages: Page[]): void {
    const game = new LiveGame(id, contest, (events) => {
      if (this.table !== game) return;
      const ended = events.some(({ type }) => type === "gameWon" || type === "gameLost");
      if (ended && game.outcome) this.#finish(game, game.outcome);
      this.save();
      this.#tell(events);
    });
    this.#go({ pages, table: game });
    this.applySettings();
    game.think();
    if (pages.length === 0 && document.hidden) this.pause();
  }

  /** A match's next round is saved at once, so that leaving between rounds loses nothing. */
  #finish({ id, contest, setup: { request } }: LiveGame, outcome: Outcome): void {
    const { keeper } = this.#parts;
    const resultId = keeper.finish(id, contest, outcome).id;
    const next = nextRound(request, outcome);
    const { earlier = [], ...round } = contest.replay();
    this.#nextRound = next && {
      id,
      contest: Contest.start(finish(preparing(next)), lineupOf(next), [...earlier, round]),
    };
    if (this.#nextRound) keeper.save(id, this.#nextRound.contest);
    this.pages = [{ name: next ? "round" : matchOutcome(request, outcome), resultId }];
  }

  #tell(events: readonly SeatEvent[]): void {
    if (this.table) playEvents(this.#parts.sound, this.table, events);
    this.#parts.changed(events);
  }

  #leaveReplay(): void {
    const before = this.#beforeReplay ?? MENU;
    this.#beforeReplay = null;
    forgetLink();
    this.#go(before);
  }

  #clearTable(): void {
    if (this.table instanceof ReplayViewer) forgetLink();
    this.table?.catchUp();
    this.save();
    this.table?.close();
    this.#beforeReplay?.table?.close();
    this.#beforeReplay = null;
    this.#nextRound = null;
    this.table = null;
  }

  #go({ pages, table }: Place): void {
    const { sound, keeper, changed } = this.#parts;
    const top = pages.at(-1)?.name;
    if (top !== "dealing") this.#dealer.cancel();
    if (table !== this.table || !table) {
      sound.setPiece(table ? recipeOf(table.setup.request).piece : top === "farewell" ? null : "menu");
    }
    this.pages = pages;
    this.table = table;
    // The effects of a finished game play on under its result.
    table?.setRunning(table instanceof LiveGame ? !this.covered : !top);
    sound.setPaused(this.covered);
    this.save();
    keeper.invalidate();
    changed();
  }
}

// Which pages are open and what is on the table, and every way from one to another.
import type { Sound } from "../audio/index.ts";
import { preparing, recipeOf, redealt } from "../content/modes.ts";
import { Match } from "../match/match.ts";
import type { Command } from "../model/commands.ts";
import type { GameEvent } from "../model/events.ts";
import type { GameRequest } from "../model/game.ts";
import type { SavedGame } from "../model/records.ts";
import type { Replay } from "../model/snapshot.ts";
import type { Page } from "../ui/state.ts";
import { forgetLink } from "./address.ts";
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
  changed(events?: readonly GameEvent[]): void;
};

type Place = { pages: readonly Page[]; table: Table | null };

const MENU: Place = { pages: [{ name: "menu" }], table: null };

export class Flow {
  readonly #parts: Parts;
  readonly #dealer = new JobSlot();
  /** Where a replay was opened from. */
  #beforeReplay: Place | null = null;
  pages: readonly Page[] = MENU.pages;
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
    return (
      this.pages.length > 0 && this.table instanceof LiveGame && this.table.match.hud().status.outcome === "playing"
    );
  }

  open(page: Page): void {
    const before = this.pages;
    this.table?.catchUp();
    // Time may have run out just now.
    if (this.pages === before) this.#go({ pages: [...before, page], table: this.table });
  }

  pause(): void {
    if (this.inPlay) this.open({ name: "paused" });
  }

  /** The tab is out of sight. */
  hide(): void {
    this.pause();
    if (this.table instanceof ReplayViewer) this.table.steer({ playing: false });
  }

  back(): void {
    const top = this.pages.at(-1)?.name;
    if (this.atMenu) return;
    if (top === "won" || top === "lost" || (!top && !this.#beforeReplay)) this.mainMenu();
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
    const { keeper, preferences } = this.#parts;
    const replaced = this.table instanceof LiveGame ? this.table.id : keeper.store.unfinishedGame()?.id;
    const { pages, table } = this;
    this.#dealer.run(
      preparing(request),
      (setup) => {
        this.#clearTable();
        if (replaced) keeper.store.removeGame(replaced);
        this.#play(freshToken(), Match.start(setup), []);
        preferences.change({ lastMode: request.mode, ...(request.mode === "classic" && { lastLevel: request.level }) });
      },
      { onProgress: (progress) => this.#go({ pages: [...pages, { name: "dealing", progress }], table }) },
    );
  }

  restart(): void {
    if (this.table) this.start(redealt(this.table.match.setup.request, freshToken()));
  }

  continueGame(saved: SavedGame): void {
    this.#clearTable();
    this.#play(saved.id, Match.resume(saved), [{ name: "paused" }]);
  }

  send(command: Command): void {
    this.inPlay?.send(command);
  }

  watch(replay: Replay): void {
    this.#beforeReplay ??= { pages: this.pages, table: this.table };
    this.#go({ pages: [], table: new ReplayViewer(replay, (events) => this.#tell(events)) });
  }

  save(): void {
    const { table } = this;
    if (table instanceof LiveGame) this.#parts.keeper.save(table.id, table.match);
  }

  /** A change of the combo window is a command, so that a replay has it too. */
  applySettings(): void {
    const { table } = this;
    const { relaxed, volumes } = this.#parts.preferences.settings;
    this.#parts.sound.setVolumes(volumes);
    if (table instanceof LiveGame && table.match.hud().combo.relaxed !== relaxed)
      table.send({ type: "relax", on: relaxed });
  }

  #play(id: string, match: Match, pages: Page[]): void {
    const game = new LiveGame(id, match, (events) => {
      if (this.table !== game) return;
      if (events.some(({ type }) => type === "gameWon" || type === "gameLost")) {
        const result = this.#parts.keeper.finish(id, match);
        this.pages = [{ name: result.won ? "won" : "lost", resultId: result.id }];
      }
      this.save();
      this.#tell(events);
    });
    this.#go({ pages, table: game });
    this.applySettings();
    game.think();
    if (pages.length === 0 && document.hidden) this.pause();
  }

  #tell(events: readonly GameEvent[]): void {
    for (const event of events) this.#parts.sound.react(event);
    this.#parts.changed(events);
  }

  #leaveReplay(): void {
    const before = this.#beforeReplay ?? MENU;
    this.#beforeReplay = null;
    forgetLink();
    this.#go(before);
  }

  #clearTable(): void {
    this.table?.catchUp();
    this.save();
    this.table?.close();
    this.#beforeReplay?.table?.close();
    this.#beforeReplay = null;
    this.table = null;
  }

  #go({ pages, table }: Place): void {
    const { sound, keeper, changed } = this.#parts;
    const top = pages.at(-1)?.name;
    if (top !== "dealing") this.#dealer.cancel();
    if (table !== this.table || !table) {
      sound.setPiece(table ? recipeOf(table.match.setup.request).piece : top === "farewell" ? null : "menu");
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

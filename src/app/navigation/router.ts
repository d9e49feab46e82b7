// Where the player is: the stack of open pages, and the session that lies under them. It touches no browser API.

import { createNanoEvents } from "nanoevents";
import type { Page } from "../../ui/state.ts";
import { isResult } from "../../ui/state.ts";
import type { Session } from "../session/session.ts";

type Place = Readonly<{ pages: readonly Page[]; session: Session | null }>;

const MAIN_MENU: Place = { pages: [{ name: "menu" }], session: null };

const PREPARING: readonly Page[] = [{ name: "preparing" }];

type RouterEvents = {
  /** The pages or the session have changed. */
  change(): void;
  /** The player has gone to the main menu or has left a replay, so a link that opened the page is done with. */
  linkFinished(): void;
};

export class Router {
  readonly events = createNanoEvents<RouterEvents>();
  /** Until the address has been opened there is neither a page nor a session. */
  #place: Place = { pages: [], session: null };
  /** Where the replay that is on screen was opened from. */
  #beforeReplay: Place | null = null;
  #pictureReady = true;

  /** Only the last of these is shown. The list is empty while a game is played or a replay is watched. */
  get pages(): readonly Page[] {
    return this.#place.pages;
  }

  get topPage(): Page | undefined {
    return this.pages.at(-1);
  }

  get session(): Session | null {
    return this.#place.session;
  }

  /** The game that takes the player's input now, if any. */
  get inPlay(): Session | null {
    return this.pages.length === 0 && this.session?.live ? this.session : null;
  }

  /** Whether an unfinished game lies under a page. Its tiles are then face down and its clock is stopped. */
  get covered(): boolean {
    const { pages, session } = this;
    return pages.length > 0 && session?.live === true && !session.online && session.outcome === null;
  }

  /** While a large board's grid is being added to the page, how many of its cells are there so far. */
  get cellsLaid(): number | null {
    return this.topPage?.name === "dealing" ? (this.topPage.cellsLaid ?? null) : null;
  }

  /** Whether a session is waiting for its faces to be drawn, under a page that says so. */
  get preparing(): boolean {
    return this.pages === PREPARING;
  }

  /** Whether the player has nothing to do but wait: for the first screen, a link's deal, a large grid or the faces. */
  get waiting(): boolean {
    return (
      this.preparing || this.cellsLaid !== null || (!this.session && this.pages.every(({ name }) => name === "dealing"))
    );
  }

  get pictureReady(): boolean {
    return this.#pictureReady;
  }

  /** Until the picture is ready, a session that has no page over it is held under the `preparing` page. */
  setPictureReady(ready: boolean): void {
    this.#pictureReady = ready;
    if (ready ? this.preparing : this.session && !this.topPage) this.showPages([]);
  }

  get #gameIsPreparing(): boolean {
    return this.preparing && this.session?.live === true;
  }

  get #atMenu(): boolean {
    return this.topPage?.name === "menu" || this.topPage?.name === "unsupported";
  }

  open(page: Page): void {
    const before = this.pages;
    this.session?.catchUp();
    // If time ran out just now, the result has opened, and it is not to be covered.
    if (this.pages === before) this.showPages([...before, page]);
  }

  /** Replaces the pages and keeps the session. */
  showPages(pages: readonly Page[]): void {
    this.#goTo({ pages, session: this.session });
  }

  /** Closes the session that is on screen, and shows these pages over the new one, if there is one. */
  replaceAll(pages: readonly Page[], session: Session | null = null): void {
    this.closeSession();
    this.#goTo({ pages, session });
  }

  /** The caller must show something else next. */
  closeSession(): void {
    if (this.#beforeReplay) this.events.emit("linkFinished");
    this.session?.close();
    this.#beforeReplay?.session?.close();
    this.#beforeReplay = null;
    this.#place = { pages: this.pages, session: null };
  }

  mainMenu(): void {
    this.replaceAll(MAIN_MENU.pages);
    this.events.emit("linkFinished");
  }

  /** Shows a replay. Going back from it returns to what is on screen now. */
  showReplay(replay: Session): void {
    const { session } = this;
    // A deal that is under way is given up.
    const pages = this.pages.filter(({ name }) => name !== "dealing");
    this.#beforeReplay ??= session || pages.length > 0 ? { pages, session } : MAIN_MENU;
    this.#goTo({ pages: [], session: replay });
  }

  pause(): void {
    if (this.inPlay) this.open({ name: "paused" });
    else if (this.cellsLaid !== null || this.#gameIsPreparing) this.showPages([{ name: "paused" }]);
  }

  /** Closes the top page or, with none open, leaves the session. */
  back(): void {
    const below = this.pages.slice(0, -1);
    if (this.#atMenu) return;
    // Once its grid is being laid, a new game has replaced the old one, and it is too late to turn back.
    if (this.cellsLaid !== null || this.#gameIsPreparing) this.pause();
    else if ((!this.topPage || this.preparing) && this.#beforeReplay) this.#leaveReplay(this.#beforeReplay);
    else if (
      !this.topPage ||
      isResult(this.topPage) ||
      this.topPage.name === "podium" ||
      (below.length === 0 && !this.session)
    )
      this.mainMenu();
    else this.showPages(below);
  }

  /** A phone's Back, which always leads outwards: from play to the pause, then to the menu. Returns false there. */
  stepOut(): boolean {
    if (this.#atMenu) return false;
    if (this.inPlay) this.pause();
    else if (this.topPage?.name === "paused") this.mainMenu();
    else this.back();
    return true;
  }

  #leaveReplay(before: Place): void {
    this.#beforeReplay = null;
    this.events.emit("linkFinished");
    this.#goTo(before);
  }

  #goTo({ pages, session }: Place): void {
    const opened = pages[0] === PREPARING[0] ? pages.slice(1) : pages;
    const waits = session && opened.length === 0 && !this.#pictureReady;
    this.#place = { pages: waits ? PREPARING : opened, session };
    session?.setSuspended(this.pages.length > 0);
    this.events.emit("change");
  }
}

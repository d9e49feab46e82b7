// The player's stay in one online room. It puts the lobby, the rounds and their results on screen as the server
// moves on, and leaves the room when the player goes elsewhere. All of this folder is downloaded on demand.
import { nameFits } from "../../model/names.ts";
import { placeOfSeat } from "../../model/placings.ts";
import type { Phrase, RoomRequest } from "../../model/room.ts";
import type { ClientRound } from "../../net/client-round.ts";
import type { Connect, RoomTarget } from "../../net/connection.ts";
import { RoomClient } from "../../net/room-client.ts";
import type { Remark, RoomRound, RoomState } from "../../ui/room-state.ts";
import { isResult, type Page } from "../../ui/state.ts";
import type { Router } from "../navigation/router.ts";
import type { Preferences } from "../persistence/preferences.ts";
import type { SaveService } from "../persistence/save-service.ts";
import type { GameLauncher } from "../session/game-launcher.ts";
import { OnlineSession } from "./online-session.ts";

const TICK_MS = 250;
const REMARK_MS = 4000;

export type VisitParts = Readonly<{
  router: Router;
  launcher: Pick<GameLauncher, "events">;
  saves: Pick<SaveService, "keepResult" | "store">;
  preferences: Pick<Preferences, "settings" | "change">;
}>;

/** What a visit needs of the browser. `showCode` puts the room into the address, and returns the link to it. */
export type VisitHooks = Readonly<{ connect: Connect; token: string; showCode(code: string): string; changed(): void }>;

export class RoomVisit {
  /** Whether the player is still in the room, or on the way into it. */
  active = true;
  readonly #parts: VisitParts;
  readonly #hooks: VisitHooks;
  readonly #client: RoomClient;
  readonly #stopListening: () => void;
  readonly #timer: ReturnType<typeof setInterval>;
  #session: OnlineSession | null = null;
  #resultShownFor: ClientRound | null = null;
  #remarks: (Remark & { until: number })[] = [];
  #remarksMade = 0;
  #link = "";
  #shownState = "";

  constructor(target: RoomTarget, parts: VisitParts, hooks: VisitHooks) {
    const { connect, token } = hooks;
    this.#parts = parts;
    this.#hooks = hooks;
    this.#client = new RoomClient(target, {
      connect,
      token,
      now: () => performance.now(),
      name: parts.preferences.settings.name,
    });
    const { events } = this.#client;
    events.on("change", () => this.#follow());
    events.on("played", (played) => void (parts.router.session === this.#session && this.#session?.show(played)));
    events.on("phrase", (member, phrase) => this.#hear(member, phrase));
    events.on("trouble", (trouble) => {
      const which = this.#client.view?.code ?? (typeof target === "string" ? target : target.code);
      this.leave();
      parts.router.replaceAll([{ name: "menu" }, { name: "roomTrouble", trouble, which }]);
    });
    this.#stopListening = parts.router.events.on("change", () => this.#followRouter());
    this.#timer = setInterval(() => this.#tick(), TICK_MS);
  }

  get state(): RoomState | null {
    const { view, me, line, nameRefused } = this.#client;
    if (!view || !this.active) return null;
    const { sign, pingMs } = line;
    return { view, me, sign, pingMs, nameRefused, link: this.#link, remarks: this.#remarks, round: this.#roundState() };
  }

  ask(request: RoomRequest): void {
    if (request.type === "name" && !nameFits(request.name)) return;
    if (request.type === "name") this.#parts.preferences.change({ name: request.name.trim() });
    this.#client.ask(request);
  }

  watch(seat: number): void {
    this.#client.round?.watch(seat);
    this.#follow();
  }

  showLobby(): void {
    if (this.#client.round?.end !== null) this.#parts.router.replaceAll([{ name: "lobby" }]);
  }

  leave(): void {
    this.active = false;
    this.#stopListening();
    clearInterval(this.#timer);
    this.#client.leave();
    this.#hooks.changed();
  }

  #roundState(): RoomRound | null {
    const [{ round }, session] = [this.#client, this.#session];
    if (!round || !session || this.#parts.router.session !== session) return null;
    const { seating, closesMs } = session.mirror;
    return {
      members: seating.localList(round.members),
      watching: session.watching,
      closesIn: closesMs === null || round.end ? null : Math.max(0, Math.ceil((closesMs - round.nowMs) / 1000)),
      overall: round.end?.overall ? seating.localPlacings(round.end.overall) : null,
    };
  }

  /** A new round takes the screen, whatever the player is looking at. */
  #follow(): void {
    const { router } = this.#parts;
    const { view, round } = this.#client;
    if (!view) return;
    this.#link = this.#hooks.showCode(view.code);
    const mirror = round?.shown ?? null;
    if (round && mirror !== this.#session?.mirror) {
      const changed: OnlineSession["show"] = (events) => this.#parts.launcher.events.emit("update", events);
      this.#session = new OnlineSession(round, changed, (seat) => this.watch(seat));
      router.replaceAll([], this.#session);
    } else if (this.#isStale(round)) {
      this.#session = null;
      router.replaceAll([{ name: "lobby" }]);
    }
    if (round?.end && round !== this.#resultShownFor && this.#session) this.#showResult(round, this.#session);
    this.#hooks.changed();
  }

  /** Whether the screen shows a wait that is over, or a round which the room has moved on from. */
  #isStale(round: ClientRound | null): boolean {
    const { router } = this.#parts;
    if (router.topPage?.name === "connecting") return true;
    if (router.session !== this.#session || !this.#session) return false;
    const calledOff = router.pages.some(({ name }) => name === "round") && this.#client.view?.phase === "lobby";
    if (calledOff) this.#client.round = null;
    return !round || calledOff;
  }

  #showResult(round: ClientRound, session: OnlineSession): void {
    const { router, saves } = this.#parts;
    const { seating } = session.mirror;
    this.#resultShownFor = round;
    let page: Page = { name: "podium" };
    if (round.own) {
      // The id follows from the round, so a reload on the podium does not keep the result twice.
      const resultId = `${seating.server(0)}-${session.setup.seed}`
        .toLowerCase()
        .replace(/[^a-z\d]/g, "-")
        .slice(0, 40);
      saves.keepResult(resultId, session);
      const overall = round.end?.overall;
      page = { name: !overall ? "round" : placeOfSeat(overall, seating.server(0)) === 1 ? "won" : "lost", resultId };
    }
    router.showPages([page]);
    // The boards have ended one by one. This tells the sound that the round has, and it plays what the outcome asks for.
    if (isResult(page)) session.show([{ type: "gameLost", seat: 0 }]);
  }

  #followRouter(): void {
    const { pages, session } = this.#parts.router;
    const code = this.#client.view?.code;
    const playsElsewhere = session?.live === true && session !== this.#session;
    if (pages.at(0)?.name === "menu" || playsElsewhere) this.leave();
    // Leaving a replay clears the address.
    else if (code) this.#hooks.showCode(code);
  }

  #hear(member: number, phrase: Phrase): void {
    const remark = { member, phrase, serial: ++this.#remarksMade, until: performance.now() + REMARK_MS };
    this.#remarks = [...this.#remarks.filter((other) => other.member !== member), remark];
    this.#hooks.changed();
  }

  /** The sign, the countdowns and the remarks change with the time alone. */
  #tick(): void {
    this.#client.line.tick();
    this.#remarks = this.#remarks.filter(({ until }) => until > performance.now());
    const state = JSON.stringify(this.state);
    if (state !== this.#shownState) this.#hooks.changed();
    this.#shownState = state;
  }
}

// The way into an online room. The code for a room is downloaded only when one is entered.
import { createNanoEvents } from "nanoevents";
import { retrying } from "../../download/retrying.ts";
import type { Extras } from "../../extras/download.ts";
import type { RoomVisit, VisitParts } from "../online/room-visit.ts";
import type { Alerts } from "./alerts.ts";

const loadOnline = retrying(() => import("../online/start-visit.ts"));

export class Rooms {
  readonly events = createNanoEvents<{ change(): void }>();
  readonly #parts: VisitParts;
  readonly #alerts: Alerts;
  readonly #extras: Extras;
  #visit: RoomVisit | null = null;

  constructor(parts: VisitParts, alerts: Alerts, extras: Extras) {
    this.#parts = parts;
    this.#alerts = alerts;
    this.#extras = extras;
  }

  /** null while the player is in no room. */
  get visit(): RoomVisit | null {
    return this.#visit?.active ? this.#visit : null;
  }

  async enter(which: string): Promise<void> {
    const { router } = this.#parts;
    this.visit?.leave();
    router.replaceAll([{ name: "connecting" }]);
    const { pages } = router;
    try {
      const [{ startVisit }] = await Promise.all([loadOnline(), this.#extras.load()]);
      // The player may have turned back during the download.
      if (router.pages !== pages) return;
      this.#visit = startVisit(which, this.#parts, () => this.events.emit("change"));
      if (!this.#visit) router.replaceAll([{ name: "menu" }, { name: "roomTrouble", trouble: "wrongCode", which }]);
    } catch (error) {
      router.mainMenu();
      this.#alerts.refuse(error);
    }
  }
}

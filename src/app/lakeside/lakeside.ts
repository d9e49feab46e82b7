// Puts what the lanterns have earned into the picture, the sound and the page. It is downloaded with the art.

import type { Sound } from "../../audio/index.ts";
import { type Reward, SIGHTS, type SightName } from "../../content/lakeside.ts";
import { lookInUse } from "../../progress/rewards.ts";
import { looksOf } from "../../render/board/looks.ts";
import { ChangeDetector } from "../../render/change-detector.ts";
import type { Looks, Sights } from "../../render/frame.ts";
import { paintPortrait } from "../../render/scene/lakeside/portrait.ts";
import { sightsOf, spotOf } from "../../render/scene/lakeside/sights.ts";
import { Ceremony } from "../../ui/lakeside/ceremony.tsx";
import type { LakesideView } from "../../ui/lakeside/lakeside-view.ts";
import { NextUp } from "../../ui/lakeside/next-up.tsx";
import type { Router } from "../navigation/router.ts";
import type { Preferences } from "../persistence/preferences.ts";
import type { SaveService } from "../persistence/save-service.ts";
import { Arrivals } from "./arrivals.ts";

export type LakesideParts = Readonly<{ router: Router; saves: SaveService; preferences: Preferences; sound: Sound }>;

/** By the last sight that has arrived. The scenery is painted again whenever it is given another object. */
const STAGES = SIGHTS.map(({ lanterns }, last) => ({
  lanterns,
  sights: sightsOf(SIGHTS.slice(0, last + 1).map(({ name }) => name)),
}));

export class Lakeside implements LakesideView {
  sights: Sights | undefined;
  looks: Looks | undefined;
  arriving: readonly Reward[] = [];
  readonly Ceremony = Ceremony;
  readonly NextUp = NextUp;
  readonly paintPortrait = paintPortrait;
  readonly #parts: LakesideParts;
  readonly #changed: () => void;
  readonly #arrivals: Arrivals;
  readonly #lookChanges = new ChangeDetector();

  constructor(parts: LakesideParts, changed: () => void) {
    this.#parts = parts;
    this.#changed = changed;
    this.#arrivals = new Arrivals(parts.saves.store.shared, (rewards) => this.#celebrate(rewards));
    parts.saves.events.on("change", () => this.#follow());
    parts.preferences.events.on("change", () => this.#follow());
    this.#follow();
  }

  spotOf(name: SightName): ReturnType<LakesideView["spotOf"]> {
    return spotOf(name, document.body.clientWidth, document.body.clientHeight);
  }

  #follow(): void {
    const { router, saves, preferences, sound } = this.#parts;
    const { lanterns } = saves.store.records.summary.totals;
    const { looks } = preferences.settings;
    const [back, ribbon] = [lookInUse("back", looks, lanterns).name, lookInUse("ribbon", looks, lanterns).name];
    const lead = lookInUse("lead", looks, lanterns).name;
    if (this.#lookChanges.changed(back, ribbon, lead)) {
      this.looks = looksOf(back, ribbon);
      sound.setLead(lead);
    }
    // Nobody would see a ceremony in a hidden tab, which hears of the games that are played in another.
    this.#arrivals.follow(lanterns, document.hidden ? undefined : router.topPage);
    this.#showSights();
  }

  #celebrate(rewards: readonly Reward[]): void {
    this.arriving = rewards;
    if (rewards.length > 0) this.#parts.sound.cue(rewards.some(({ kind }) => kind === "sight") ? "sight" : "look");
    this.#showSights();
  }

  #showSights(): void {
    this.sights = STAGES.filter(({ lanterns }) => lanterns <= this.#arrivals.shown).at(-1)?.sights;
    this.#changed();
  }
}

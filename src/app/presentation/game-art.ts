// The pictures of the game on screen: a theme's, with the player's photos or a word list's texts in their place, and
// the goals' after them. It downloads each of these when it is first needed, and the game waits until they are drawn.

import { createNanoEvents } from "nanoevents";
import { retrying } from "../../download/retrying.ts";
import { ChangeDetector } from "../../render/change-detector.ts";
import type { Art } from "../../render/frame.ts";
import { GOAL_PARTS } from "../../ui/game/goal-parts.ts";
import { type Lazy, lazyModule } from "../../ui/lazy.ts";
import type { Alerts } from "../navigation/alerts.ts";
import type { Router } from "../navigation/router.ts";
import type { Preferences } from "../persistence/preferences.ts";
import type { WithPhotos } from "./photo-art.ts";

const GOAL_LOOK = lazyModule(() => import("../../render/goals/goal-look.ts"))("GOAL_LOOK");
const WORD_ART = lazyModule(() => import("./word-art.ts"))("wordArt");
const downloadPhotoArt = retrying(() => import("./photo-art.ts"));

export class GameArt {
  /** Something has finished loading. */
  readonly events = createNanoEvents<{ change(): void }>();
  readonly #router: Router;
  readonly #preferences: Preferences;
  readonly #alerts: Alerts;
  readonly #inputs = new ChangeDetector();
  readonly #waits = new ChangeDetector();
  #art: Art | null = null;
  #photosChosenAt: number | null = null;
  #withPhotos: WithPhotos | null = null;

  constructor(router: Router, preferences: Preferences, alerts: Alerts) {
    this.#router = router;
    this.#preferences = preferences;
    this.#alerts = alerts;
    router.events.on("change", () => void this.#followGame());
    preferences.events.on("change", () => void this.#followPhotos());
  }

  /** null while a part is loading. It stays the same object for as long as the pictures are the same. */
  get current(): Art | null {
    const { art: plain, settings } = this.#preferences;
    const { words, pictures } = this.#router.session?.setup ?? {};
    const [withPhotos, goals] = [this.#withPhotos, GOAL_LOOK.get() ?? undefined];
    if (!plain || this.#missing().length > 0 || (settings.photosChosenAt && !withPhotos)) return null;
    if (this.#inputs.changed(plain, goals, words, withPhotos, withPhotos && pictures)) {
      const art = { ...plain, goals };
      this.#art = (words ? WORD_ART.get()?.(plain, words.pairs) : withPhotos?.(art, pictures)) ?? art;
    }
    return this.#art;
  }

  #missing(): Lazy<unknown>[] {
    const setup = this.#router.session?.setup;
    const needed: Lazy<unknown>[] = setup?.words ? [WORD_ART] : setup?.rules.goals ? [GOAL_LOOK, GOAL_PARTS] : [];
    return needed.filter((part) => !part.get());
  }

  async #followGame(): Promise<void> {
    const art = this.current;
    // A change of theme is painted during play, but another game's words or photos must never show on this one.
    if (this.#waits.changed(art?.ownFaces, art?.goals, !art)) this.#router.setPictureReady(false);
    const missing = this.#missing();
    if (missing.length === 0) return;
    const loaded = await Promise.all(missing.map((part) => part.load()));
    if (loaded.every(Boolean)) this.#arrive();
    else if (this.#missing().length > 0) {
      this.#router.mainMenu();
      this.#alerts.raise({ kind: "trouble", trouble: "download" });
    }
  }

  async #followPhotos(): Promise<void> {
    const { photosChosenAt } = this.#preferences.settings;
    if (photosChosenAt !== this.#photosChosenAt) {
      this.#photosChosenAt = photosChosenAt;
      this.#withPhotos = null;
      if (photosChosenAt) {
        const loading = downloadPhotoArt().then((code) => code.loadPhotoArt());
        void this.#followGame();
        const withPhotos = await loading.catch((): WithPhotos => {
          this.#alerts.raise({ kind: "trouble", trouble: "theme" });
          return (art) => art;
        });
        if (photosChosenAt === this.#photosChosenAt) this.#withPhotos = withPhotos;
      }
    }
    this.#arrive();
  }

  #arrive(): void {
    void this.#followGame();
    this.events.emit("change");
  }
}

// The settings in force, and the language and the theme that have been loaded for them.
// A link can override the stored language, theme and Festival for one visit.

import { createNanoEvents } from "nanoevents";
import { unpackFaces } from "../../content/packed-faces.ts";
import { THEMES } from "../../content/themes.ts";
import { DEFAULT_SETTINGS } from "../../formats/settings.ts";
import type { FaceArt } from "../../model/faces.ts";
import type { Language } from "../../model/languages.ts";
import { languageFor } from "../../model/languages.ts";
import type { ThemeName } from "../../model/preferences.ts";
import type { Settings } from "../../model/records.ts";
import type { Art } from "../../render/frame.ts";
import type { Store } from "../../storage/store.ts";
import { LANGUAGES, loadLocale, loadWordsFor } from "../../ui/load-locale.ts";
import type { Translate } from "../../words/translate.ts";
import { forgetLinkValue } from "../navigation/address.ts";
import type { Alerts } from "../navigation/alerts.ts";

type LinkSettings = Readonly<{ language?: Language; festival?: boolean; theme?: ThemeName }>;

const motionQuery = matchMedia("(prefers-reduced-motion: reduce)");

/** While no theme at all has loaded, the default one is asked for this often. */
const RETRY_MS = 4000;
/** The wait before a language is tried again doubles each time, up to this. */
const LONGEST_RETRY_MS = 60_000;

/** The browser's languages stand in for one that the game lacks. */
function nearestTo(chosen: Language | null): Language {
  return languageFor([chosen ?? "", ...navigator.languages], LANGUAGES);
}

async function fetchFaces(theme: ThemeName): Promise<readonly FaceArt[]> {
  const [response] = await Promise.all([fetch(THEMES[theme].facesUrl), loadWordsFor(`faces.${theme}`)]);
  if (!response.ok) throw new Error(`The server answered ${response.status}.`);
  return unpackFaces(await response.json());
}

export class Preferences {
  readonly #store: Store;
  readonly #alerts: Alerts;
  readonly events = createNanoEvents<{ change(): void }>();
  /** What the link has set in place of the stored settings. */
  #fromLink: LinkSettings = {};
  #storedLanguage: Language | null = null;
  #askedLanguage: Language | null = null;
  #languageRetry = 0;
  #failedTheme: ThemeName | null = null;
  #borrowedTheme: ThemeName | undefined;
  /** A borrowed theme is shown whole, without the player's photos, until they choose something else. */
  #showsBorrowed = false;
  settings: Settings;
  theme: ThemeName;
  art: Art | null = null;
  /** null until the first language has loaded. */
  words: { language: Language; translate: Translate } | null = null;
  loadingTheme: ThemeName | null = null;

  constructor(store: Store, alerts: Alerts) {
    this.#store = store;
    this.#alerts = alerts;
    this.settings = store.settings();
    this.theme = this.settings.theme;
    motionQuery.addEventListener("change", () => this.events.emit("change"));
    addEventListener("languagechange", () => void this.loadLanguage());
    addEventListener("online", () => void (this.words && this.#fetchLanguage(RETRY_MS)));
  }

  get #wantedLanguage(): Language {
    return nearestTo(this.settings.language);
  }

  /** The language of this visit, and the one that the next will have without its link. */
  get languages(): Language[] {
    return [this.#wantedLanguage, nearestTo(this.#storedLanguage)];
  }

  get reducedMotion(): boolean {
    return this.settings.motion === "system" ? motionQuery.matches : this.settings.motion === "reduced";
  }

  /** A link's setting lasts for this visit, or until the player chooses it. */
  useLinkSettings(settings: LinkSettings): void {
    this.#fromLink = settings;
    this.#reread();
  }

  change(change: Partial<Settings>): void {
    if ("theme" in change) {
      this.#fromLink = { ...this.#fromLink, theme: undefined };
      this.#showsBorrowed = false;
      forgetLinkValue("theme");
    }
    if ("language" in change) {
      this.#fromLink = { ...this.#fromLink, language: undefined };
      this.#askedLanguage = null;
      forgetLinkValue("lang");
    }
    if ("festival" in change) {
      this.#fromLink = { ...this.#fromLink, festival: undefined };
      forgetLinkValue("festival");
    }
    this.#store.changeSettings(change);
    this.followStore();
  }

  /** Takes the settings as they are stored now. Another tab or an import may have changed them. */
  followStore(): void {
    const themeBefore = this.settings.theme;
    this.#reread();
    const { theme } = this.settings;
    if (theme !== themeBefore && theme !== this.theme) void this.showTheme(theme);
    this.events.emit("change");
    void this.loadLanguage();
  }

  /**
   * If the wanted language can't be loaded, the one in use stays until a later try succeeds.
   * At the start another language stands in, and this rejects if that fails too.
   */
  async loadLanguage(): Promise<void> {
    const language = this.#wantedLanguage;
    if (language === this.#askedLanguage) return;
    this.#askedLanguage = language;
    await this.#fetchLanguage(RETRY_MS);
    if (!this.words) {
      const spare = language === "en" ? "zh-Hans" : "en";
      const translate = await loadLocale(spare);
      this.words ??= { language: spare, translate };
    }
    if (language === this.#askedLanguage && language !== this.words.language)
      this.#alerts.raise({ kind: "trouble", trouble: "language" });
  }

  /** Puts the wanted language in use, or else tries again after `retryMs`. */
  async #fetchLanguage(retryMs: number): Promise<void> {
    const language = this.#wantedLanguage;
    const translate = await loadLocale(language).catch(() => null);
    if (language !== this.#wantedLanguage) return;
    clearTimeout(this.#languageRetry);
    if (translate) {
      this.words = { language, translate };
      this.#alerts.withdraw("language");
      this.events.emit("change");
    } else {
      const nextMs = Math.min(2 * retryMs, LONGEST_RETRY_MS);
      this.#languageRetry = window.setTimeout(() => void this.#fetchLanguage(nextMs), retryMs);
    }
  }

  #reread(): void {
    const stored = this.#store.settings();
    const { language = stored.language, festival = stored.festival, theme } = this.#fromLink;
    this.#storedLanguage = stored.language;
    this.settings = {
      ...stored,
      language: language && nearestTo(language),
      festival,
      ...((theme || this.#showsBorrowed) && { photosChosenAt: null }),
    };
  }

  /** Resolves to whether the theme is now in use. If it can't be loaded, the old one stays. */
  async showTheme(theme: ThemeName): Promise<boolean> {
    this.loadingTheme = theme;
    if (!this.art) this.theme = theme;
    const faces = await fetchFaces(theme).catch(() => null);
    if (this.loadingTheme !== theme) return false;
    this.loadingTheme = null;
    if (faces) {
      // A theme that stands in for another leaves the alert about that one.
      if (theme === this.#failedTheme) this.#alerts.withdraw("theme");
      this.theme = theme;
      this.art = { theme: THEMES[theme], faces };
    } else {
      this.#alerts.raise({ kind: "trouble", trouble: "theme" });
      this.#failedTheme = theme;
      // No game can start without faces, so the default theme stands in.
      const standIn = (): void => void (this.art || this.loadingTheme || this.showTheme(DEFAULT_SETTINGS.theme));
      if (theme === DEFAULT_SETTINGS.theme) setTimeout(standIn, RETRY_MS);
      else standIn();
    }
    this.events.emit("change");
    return faces !== null;
  }

  /**
   * Shows a game's own theme, or with undefined the player's again. Returns the download, if that changes anything.
   * A theme that a link names or that the player chooses meanwhile comes first.
   */
  borrowTheme(theme: ThemeName | undefined): Promise<boolean> | null {
    if (theme === this.#borrowedTheme || this.#fromLink.theme) return null;
    this.#borrowedTheme = theme;
    this.#showsBorrowed = theme !== undefined;
    this.#reread();
    return this.showTheme(theme ?? this.settings.theme);
  }

  async chooseTheme(theme: ThemeName): Promise<void> {
    const loading = this.showTheme(theme);
    this.events.emit("change");
    if (await loading) this.change({ theme, photosChosenAt: null });
  }
}

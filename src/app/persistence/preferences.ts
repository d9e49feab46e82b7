// The settings in force, and the language and the theme that have been loaded for them.
// A link can override the stored language and theme for one visit.

import { createNanoEvents } from "nanoevents";
import { THEMES } from "../../content/themes.ts";
import { DEFAULT_SETTINGS } from "../../formats/settings.ts";
import type { FaceArt } from "../../model/faces.ts";
import type { Language } from "../../model/languages.ts";
import { languageFor } from "../../model/languages.ts";
import type { ThemeName } from "../../model/preferences.ts";
import type { Settings } from "../../model/records.ts";
import type { Art } from "../../render/frame.ts";
import type { Store } from "../../storage/store.ts";
import { loadLocale } from "../../ui/load-locale.ts";
import type { Translate } from "../../ui/translate.ts";
import { forgetLinkValue } from "../navigation/address.ts";
import type { Alerts } from "../navigation/alerts.ts";

const motionQuery = matchMedia("(prefers-reduced-motion: reduce)");

/** While no theme at all has loaded, the default one is asked for this often. */
const RETRY_MS = 4000;

async function fetchFaces(theme: ThemeName): Promise<readonly FaceArt[]> {
  const response = await fetch(THEMES[theme].facesUrl);
  if (!response.ok) throw new Error(`The server answered ${response.status}.`);
  return response.json();
}

export class Preferences {
  readonly #store: Store;
  readonly #alerts: Alerts;
  readonly events = createNanoEvents<{ change(): void }>();
  #linkLanguage: Language | null = null;
  #askedLanguage: Language | null = null;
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
  }

  get #wantedLanguage(): Language {
    return this.settings.language ?? languageFor(navigator.languages);
  }

  get reducedMotion(): boolean {
    return this.settings.motion === "system" ? motionQuery.matches : this.settings.motion === "reduced";
  }

  /** A link's language lasts for this visit, or until the player chooses one. */
  useLinkLanguage(language: Language | null): void {
    this.#linkLanguage = language;
    this.#reread();
  }

  change(change: Partial<Settings>): void {
    if ("theme" in change) forgetLinkValue("theme");
    if ("language" in change) {
      this.#linkLanguage = null;
      forgetLinkValue("lang");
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

  /** If the wanted language can't be loaded, the one in use stays. At the start, another language stands in. */
  async loadLanguage(): Promise<void> {
    const language = this.#wantedLanguage;
    if (language === this.#askedLanguage) return;
    this.#askedLanguage = language;
    const translate = await loadLocale(language).catch(() => null);
    if (language !== this.#askedLanguage) return;
    if (translate) this.words = { language, translate };
    else {
      const spare = language === "en" ? "zh-Hans" : "en";
      this.words ??= { language: spare, translate: await loadLocale(spare) };
      this.#alerts.raise({ kind: "trouble", trouble: "download" });
    }
    this.events.emit("change");
  }

  #reread(): void {
    const stored = this.#store.settings();
    this.settings = { ...stored, language: this.#linkLanguage ?? stored.language };
  }

  /** Resolves to whether the theme is now in use. If it can't be loaded, the old one stays. */
  async showTheme(theme: ThemeName): Promise<boolean> {
    this.loadingTheme = theme;
    if (!this.art) this.theme = theme;
    const faces = await fetchFaces(theme).catch(() => null);
    if (this.loadingTheme !== theme) return false;
    this.loadingTheme = null;
    if (faces) {
      this.theme = theme;
      this.art = { theme: THEMES[theme], faces };
    } else {
      this.#alerts.raise({ kind: "trouble", trouble: "theme" });
      const delayMs = theme === DEFAULT_SETTINGS.theme ? RETRY_MS : 0;
      setTimeout(() => void (this.art || this.loadingTheme || this.showTheme(DEFAULT_SETTINGS.theme)), delayMs);
    }
    this.events.emit("change");
    return faces !== null;
  }

  async chooseTheme(theme: ThemeName): Promise<void> {
    const loading = this.showTheme(theme);
    this.events.emit("change");
    if (await loading) this.change({ theme });
  }
}

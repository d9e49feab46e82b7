// The settings in force: what is stored, under what a link asks for this visit, with the loaded words and art.
import { THEMES } from "../content/themes.ts";
import type { FaceArt } from "../model/faces.ts";
import { type Language, languageFor } from "../model/languages.ts";
import type { ThemeName } from "../model/preferences.ts";
import type { Settings } from "../model/records.ts";
import type { Art } from "../render/frame.ts";
import { DEFAULT_SETTINGS, type Store } from "../storage/store.ts";
import { loadLocale } from "../ui/load-locale.ts";
import type { Translate } from "../ui/translate.ts";
import { forgetLinkValue } from "./address.ts";

const motionQuery = matchMedia("(prefers-reduced-motion: reduce)");

/** For as long as there are no pictures at all. */
const RETRY_MS = 4000;

async function fetchFaces(theme: ThemeName): Promise<readonly FaceArt[]> {
  const response = await fetch(THEMES[theme].facesUrl);
  if (!response.ok) throw new Error(`The server answered ${response.status}.`);
  return response.json();
}

type Hooks = { changed(): void; failed(what: "theme" | "download"): void };

export class Preferences {
  readonly #store: Store;
  readonly #hooks: Hooks;
  #linkLanguage: Language | null = null;
  #askedLanguage: Language | null = null;
  settings: Settings;
  theme: ThemeName;
  art: Art | null = null;
  /** null until the first language has loaded. */
  words: { language: Language; translate: Translate } | null = null;
  loadingTheme: ThemeName | null = null;

  constructor(store: Store, hooks: Hooks) {
    this.#store = store;
    this.#hooks = hooks;
    this.settings = store.settings();
    this.theme = this.settings.theme;
    motionQuery.addEventListener("change", hooks.changed);
    addEventListener("languagechange", () => void this.loadLanguage());
  }

  get #wantedLanguage(): Language {
    return this.settings.language ?? languageFor(navigator.languages);
  }

  /** Reduced motion. */
  get reducedMotion(): boolean {
    return this.settings.motion === "system" ? motionQuery.matches : this.settings.motion === "reduced";
  }

  /** It lasts for this visit, or until the player chooses one. */
  useLinkLanguage(language: Language | null): void {
    this.#linkLanguage = language;
    this.reread();
  }

  change(change: Partial<Settings>): void {
    if ("theme" in change) forgetLinkValue("theme");
    if ("language" in change) {
      this.#linkLanguage = null;
      forgetLinkValue("lang");
    }
    this.#store.changeSettings(change);
    this.reread();
    this.#hooks.changed();
    void this.loadLanguage();
  }

  /** If it can't be loaded, the old one stays, or another stands in. */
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
      this.#hooks.failed("download");
    }
    this.#hooks.changed();
  }

  reread(): void {
    const stored = this.#store.settings();
    this.settings = { ...stored, language: this.#linkLanguage ?? stored.language };
  }

  /** Resolves to whether it is now in use. If it can't be loaded, the old one stays. */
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
      this.#hooks.failed("theme");
      const delayMs = theme === DEFAULT_SETTINGS.theme ? RETRY_MS : 0;
      setTimeout(() => void (this.art || this.loadingTheme || this.showTheme(DEFAULT_SETTINGS.theme)), delayMs);
    }
    this.#hooks.changed();
    return faces !== null;
  }

  async chooseTheme(theme: ThemeName): Promise<void> {
    const loading = this.showTheme(theme);
    this.#hooks.changed();
    if (await loading) this.change({ theme });
  }
}

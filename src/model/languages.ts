// The languages of the game, and which of them a browser asks for.

/** Each has its words in assets/locales/<tag>.json. */
export const LANGUAGES = ["en", "zh-Hans", "zh-Hant"] as const;

export type Language = (typeof LANGUAGES)[number];

/** Chinese is chosen by its script, which a browser's tag often only implies by its region. */
function chineseFor(tag: string): Language {
  return /hant|\b(yue|tw|hk|mo)\b/i.test(tag) && !/hans/i.test(tag) ? "zh-Hant" : "zh-Hans";
}

function nearestLanguage(typed: string): Language | undefined {
  const tag = typed.toLowerCase().replaceAll("_", "-");
  const [base] = tag.split("-");
  if (["zh", "cmn", "yue"].includes(base)) return chineseFor(tag);
  return LANGUAGES.find((language) => language.split("-")[0] === base);
}

/** `preferred` holds language tags, best first, as `navigator.languages` does. */
export function languageFor(preferred: readonly string[]): Language {
  return preferred.map(nearestLanguage).find(Boolean) ?? "en";
}

// Which of the game's languages a browser asks for. The game has one for each file assets/locales/<tag>.json.

/** A language tag, such as `en` or `zh-Hans`. */
export type Language = string;

export const LANGUAGE_TAG = /^[a-z]{2,8}([-_][a-z\d]{1,8}){0,8}$/i;

/** Chinese is chosen by its script, which a browser's tag often only implies by its region. */
function chineseFor(tag: string): Language {
  return /hant|\b(yue|tw|hk|mo)\b/i.test(tag) && !/hans/i.test(tag) ? "zh-Hant" : "zh-Hans";
}

function nearestLanguage(typed: string, languages: readonly Language[]): Language | undefined {
  const tag = typed.toLowerCase().replaceAll("_", "-");
  const [base] = tag.split("-");
  if (["zh", "cmn", "yue"].includes(base)) return chineseFor(tag);
  const related = languages.filter((language) => language.split("-")[0] === base);
  return related.find((language) => language.toLowerCase() === tag) ?? related[0];
}

/** `preferred` holds language tags, best first, as `navigator.languages` does. */
export function languageFor(preferred: readonly string[], languages: readonly Language[]): Language {
  return preferred.map((tag) => nearestLanguage(tag, languages)).find(Boolean) ?? "en";
}

// Downloads one language's messages, which scripts/locale-plugin.ts has compiled into functions.
import type { Language } from "../model/languages.ts";
import type { MessageValues, Translate } from "./translate.ts";

type Messages = Readonly<Record<string, (values?: MessageValues) => string>>;

const LOCALES = import.meta.glob<Messages>("../../assets/locales/*.json", { query: "?messages", import: "default" });

export async function loadLocale(language: Language): Promise<Translate> {
  const messages = await LOCALES[`../../assets/locales/${language}.json`]();
  return (key, values) => messages[key](values);
}

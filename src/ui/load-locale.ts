// Downloads one language's messages, which scripts/locale-plugin.ts has compiled into functions.
import { retrying } from "../download/retrying.ts";
import type { Language } from "../model/languages.ts";
import type { MessageValues, Translate } from "./translate.ts";

type Messages = Readonly<Record<string, (values?: MessageValues) => string>>;

const IMPORTS = import.meta.glob<{ default: Messages }>("../../assets/locales/*.json", { query: "?messages" });
const LOCALES = Object.fromEntries(Object.entries(IMPORTS).map(([path, load]) => [path, retrying(load)]));

export async function loadLocale(language: Language): Promise<Translate> {
  const { default: messages } = await LOCALES[`../../assets/locales/${language}.json`]();
  return (key, values) => messages[key](values);
}

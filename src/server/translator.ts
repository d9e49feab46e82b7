// The game's words on the server, which needs a few for link previews. A message is compiled when it is first used.
import MessageFormat from "@messageformat/core";
import type { Language } from "../model/languages.ts";
import type { MessageValues, Translate } from "../words/translate.ts";

const translators = new Map<Language, Promise<Translate>>();

async function load(language: Language): Promise<Translate> {
  const { default: locale } = await import(`../../assets/locales/${language}.json`, { with: { type: "json" } });
  const format = new MessageFormat(language);
  const compiled = new Map<string, (values?: MessageValues) => string>();
  return (key, values) => {
    const message = compiled.get(key) ?? format.compile(key.split(".").reduce((part, name) => part[name], locale));
    compiled.set(key, message);
    return message(values);
  };
}

export function translatorIn(language: Language): Promise<Translate> {
  const translator = translators.get(language) ?? load(language);
  translators.set(language, translator);
  return translator;
}

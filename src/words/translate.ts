// The type of `t`, which puts a message into the player's language: t("hud.pairsLeft", { count: 3 }).
import type english from "../../assets/locales/en.json";
import type { Language } from "../model/languages.ts";
import type { ThemeName } from "../model/preferences.ts";

/** Levels, duels and lesson steps are numbered, and any number passes here. Tests check that each has its words. */
type Segment<Name extends string> = Name extends `${number}` ? number : Name;

/** The dotted path to every string in a nested object. */
type Paths<Section> = {
  [Name in keyof Section & string]: Section[Name] extends string
    ? `${Segment<Name>}`
    : `${Segment<Name>}.${Paths<Section[Name]>}`;
}[keyof Section & string];

/** A face's id comes from its theme's file at run time, so the compiler can check only the theme. */
export type MessageKey = Paths<Omit<typeof english, "faces">> | `faces.${ThemeName}.${string}`;

export type MessageValues = Readonly<Record<string, string | number>>;

type Lookup = (key: MessageKey, values?: MessageValues) => string;

/** It knows its language, so that the times and dates which go into a message are written in the same. */
export type Translate = Lookup & Readonly<{ language: Language }>;

export function translator(language: Language, lookup: Lookup): Translate {
  return Object.assign(lookup, { language });
}

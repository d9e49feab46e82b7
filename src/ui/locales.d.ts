// The modules that scripts/locale-plugin.ts generates.
declare module "virtual:locales" {
  export type Messages = Record<string, (values?: Readonly<Record<string, string | number>>) => string>;
  export type Part = { default: Messages };

  /** For each language, a loader of its first messages, which come with a loader for each other part. */
  const loaders: Record<string, () => Promise<Part & { parts: Partial<Record<string, () => Promise<Part>>> }>>;
  export default loaders;
}

declare module "virtual:locales/names" {
  /** Each language's name in that language, so that a player who can't read the current one still finds theirs. */
  const names: Record<string, string>;
  export default names;
}

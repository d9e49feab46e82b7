// The module that scripts/locale-plugin.ts generates.
declare module "virtual:locales" {
  type Messages = Record<string, (values?: Readonly<Record<string, string | number>>) => string>;

  /** A loader for each language and each part of its messages. */
  const loaders: Record<string, Record<string, () => Promise<{ default: Messages }>>>;
  export default loaders;
}

// Exports of modules that are downloaded only when they are first needed.

import { retrying } from "../download/retrying.ts";
import { retryStyleSheets } from "../download/style-sheets.ts";
import { type LocalePart, loadWordsFor } from "./load-locale.ts";

export type Lazy<T> = Readonly<{
  /** null until it has loaded. */
  get(): T | null;
  /** Resolves to whether it has loaded. After a failure, the next call tries again. */
  load(): Promise<boolean>;
}>;

/** For a value that comes with the first download. */
export function preloaded<T>(value: T): Lazy<T> {
  return { get: () => value, load: () => Promise.resolve(true) };
}

/** The shared style sheet is asked for first, so that a module's own rules come after it and can override it. */
async function withSharedParts<Module>(
  importModule: () => Promise<Module>,
  words: readonly LocalePart[],
): Promise<Module> {
  const [, module] = await Promise.all([import("./styles/features.css"), importModule(), ...words.map(loadWordsFor)]);
  return module;
}

/** Returns a function that picks one of the module's exports by name. They all share one download. */
export function lazyModule<Module>(
  importModule: () => Promise<Module>,
  words: readonly LocalePart[] = ["features"],
): <Name extends keyof Module>(name: Name) => Lazy<Module[Name]> {
  const tryImport = retrying(importModule);
  let module: Module | null = null;
  let failedBefore = false;
  let download: Promise<boolean> | null = null;

  async function startDownload(): Promise<boolean> {
    // A style sheet that is still missing can be this module's own only if the module has failed before.
    const styled = (await retryStyleSheets()) || !failedBefore;
    module = styled ? await withSharedParts(tryImport, words).catch(() => null) : null;
    failedBefore = !module;
    if (!module) download = null;
    return module !== null;
  }

  function load(): Promise<boolean> {
    download ??= startDownload();
    return download;
  }

  return (name) => ({ get: () => module?.[name] ?? null, load });
}

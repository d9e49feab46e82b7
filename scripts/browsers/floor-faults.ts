// Lists what the built game, libraries included, uses of features that are newer than the floor.
import { relative } from "node:path";
import { build, type Plugin, type Rolldown } from "vite";
import config from "../../vite.config.ts";
import { OPTIONAL_FEATURES } from "./floor.ts";
import { newScriptFeatures } from "./script-features.ts";
import { newStyleFeatures } from "./style-features.ts";

export type BuiltFile = Readonly<{ name: string; kind: "script" | "style"; source: string }>;

/** Each module as it is in the build, with its syntax lowered and its unused parts gone, and each style sheet. */
export async function builtFiles(): Promise<BuiltFile[]> {
  const plugins = (await Promise.all(config.plugins ?? [])).flat() as Plugin[];
  const { output } = (await build({
    ...config,
    configFile: false,
    logLevel: "error",
    // The service worker's plugin would write into dist/ even so.
    plugins: plugins.filter(({ name }) => !name.startsWith("vite-plugin-pwa")),
    build: { ...config.build, write: false, minify: false, cssMinify: true },
  })) as Rolldown.RolldownOutput;
  return output.flatMap((file): BuiltFile[] => {
    if (file.type === "asset")
      return file.fileName.endsWith(".css") ? [{ name: file.fileName, kind: "style", source: `${file.source}` }] : [];
    return Object.entries(file.modules).map(([id, { code }]) => ({
      name: relative(".", id.replace("\0", "")),
      kind: "script",
      source: code ?? "",
    }));
  });
}

export function floorFaults(files: readonly BuiltFile[]): string[] {
  const scripts = new Map(
    files.filter(({ kind }) => kind === "script").map((file) => [file, newScriptFeatures(file.source)]),
  );
  const ownNames = new Set([...scripts.values()].flatMap(({ defined }) => [...defined]));
  return files.flatMap((file) => {
    const script = scripts.get(file);
    const features = script
      ? [...script.certain, ...[...script.likely].filter((name) => !ownNames.has(name))]
      : [...newStyleFeatures(file.source)];
    return features
      .filter((name) => !Object.hasOwn(OPTIONAL_FEATURES, name.split(": ")[0]))
      .map((name) => `${file.name} uses ${name}`);
  });
}

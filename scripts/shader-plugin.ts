// Takes the comments, the spare spaces and the long names out of the shaders that go into a build.
import { readdirSync, readFileSync } from "node:fs";
import type { Plugin } from "vite";

/** Spaces round a sign stay, since `a - -b` needs them, and a directive keeps its own line. */
function compactShader(source: string): string {
  const lines = source.split(/\r?\n/).map((line) => line.replace(/\/\/.*/, "").trim());
  const compact = (line: string): string =>
    line.replace(/ *([,;=*/<>?:(){}&|]) */g, "$1").replace(/ ([-+]) (?![-+])/g, "$1");
  return lines.reduce((text, line) => {
    if (line.startsWith("#")) return `${text}\n${line}\n`;
    return line === "" ? text : text + (/[;{}\n]$/.test(text) ? "" : " ") + compact(line);
  }, "\n");
}

const SHADERS = new URL("../shaders/", import.meta.url);
const LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
/** A whole name, and no field such as `.x`. */
const NAME = /(?<![.\w])[a-z]\w*/gi;
/** After a type, or with a value after a comma. */
const DECLARED = /\b(?:void|bool|u?int|float|[iu]?vec\d) (\w+)|,(\w+)=(?!=)/g;

/** One table for all files, which share functions and varyings. The program finds uniforms and attributes by name. */
function shortNames(): Map<string, string> {
  const all = readdirSync(SHADERS)
    .map((file) => compactShader(readFileSync(new URL(file, SHADERS), "utf8")))
    .join("");
  const uses = new Map<string, number>();
  for (const name of all.match(NAME) ?? []) uses.set(name, (uses.get(name) ?? 0) + 1);
  const declared = new Set([...all.matchAll(DECLARED)].map((match) => match[1] ?? match[2]));
  const renamed = [...declared].filter((name) => !/^([ua]_|main$)/.test(name));
  renamed.sort((first, second) => (uses.get(second) ?? 0) - (uses.get(first) ?? 0));
  const short = (rank: number): string => LETTERS[rank % LETTERS.length] + (Math.floor(rank / LETTERS.length) || "");
  return new Map(renamed.map((name, rank) => [name, short(rank)]));
}

export function shaderPlugin(): Plugin {
  let names = new Map<string, string>();
  return {
    name: "compact-shaders",
    apply: "build",
    enforce: "pre",
    buildStart(): void {
      names = shortNames();
    },
    load(id: string): string | null {
      const path = /^(.*\.(?:glsl|vert|frag))\?raw$/.exec(id)?.[1];
      if (!path) return null;
      const shader = compactShader(readFileSync(path, "utf8")).replace(NAME, (name) => names.get(name) ?? name);
      return `export default ${JSON.stringify(shader)};`;
    },
  };
}

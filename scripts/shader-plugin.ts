// Takes the comments and the spare spaces out of the shaders that go into a build.
import { readFile } from "node:fs/promises";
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

export function shaderPlugin(): Plugin {
  return {
    name: "compact-shaders",
    apply: "build",
    enforce: "pre",
    async load(id: string): Promise<string | null> {
      const path = /^(.*\.(?:glsl|vert|frag))\?raw$/.exec(id)?.[1];
      return path ? `export default ${JSON.stringify(compactShader(await readFile(path, "utf8")))};` : null;
    },
  };
}

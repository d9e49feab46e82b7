// Holds the imports of the files under src/ against the table of layers.
import { readdirSync, readFileSync } from "node:fs";
import { join, posix } from "node:path";
import { normalizePath } from "vite";
import { LAYERS } from "../layers.ts";
import { importsIn } from "./imports.ts";

const TABLE = "scripts/layers.ts";
const SCRIPT_FILE = /\.[cm]?[jt]sx?$/;

/** `src/ui/pages/menu.tsx` lies in `src/ui/`, and `assets/themes/food.json` in `assets/`. */
function folderOf(path: string): string {
  const [top, next] = path.split("/");
  return top === "src" ? `src/${next}/` : `${top}/`;
}

/** The folder or the package that an import leads to. Only a folder's name ends in a slash. */
function targetOf(file: string, specifier: string): string {
  if (specifier.startsWith(".")) return folderOf(posix.join(posix.dirname(file), specifier));
  // An extra belongs to its own folder, wherever the browser downloads it from.
  if (specifier.startsWith("#extra/")) return folderOf(specifier.replace("#extra", "src"));
  // Vite resolves a leading slash from the project's root.
  if (specifier.startsWith("/")) return folderOf(posix.join(".", specifier));
  return specifier.split("/", specifier.startsWith("@") ? 2 : 1).join("/");
}

/** What each listed folder may import, named as `targetOf` names it. */
const ALLOWED: ReadonlyMap<string, readonly string[]> = new Map(
  Object.entries(LAYERS).map(([name, { folders, resources = [], packages = [] }]) => [
    `src/${name}/`,
    [...folders.map((folder) => `src/${folder}/`), ...resources.map((folder) => `${folder}/`), ...packages],
  ]),
);

/** The rule that forbids an import, in words, or null if it is allowed. */
function ruleAgainst(folder: string, target: string): string | null {
  if (target === folder) return null;
  const allowed = ALLOWED.get(folder);
  if (!allowed) return `${folder} is not in ${TABLE}, so it may import nothing outside itself`;
  if (target.startsWith("src/") && !ALLOWED.has(target))
    return `${target} is not in ${TABLE}, so nothing may import it`;
  if (allowed.includes(target)) return null;
  return `${TABLE} lets ${folder} import only ${["itself", ...allowed].join(", ")}`;
}

/** One message for each forbidden import under the src/ of the project at `root`. */
export function layerFaults(root: string): string[] {
  const files = readdirSync(join(root, "src"), { recursive: true, encoding: "utf8" })
    .map((path) => `src/${normalizePath(path)}`)
    .filter((file) => SCRIPT_FILE.test(file))
    .sort();
  return files.flatMap((file) =>
    importsIn(file, readFileSync(join(root, file), "utf8")).flatMap(({ specifier, line }) => {
      const rule = ruleAgainst(folderOf(file), targetOf(file, specifier));
      return rule ? [`${file}:${line} imports "${specifier}", but ${rule}.`] : [];
    }),
  );
}

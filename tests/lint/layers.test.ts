// The check of the layers, on small projects that are written for it.
import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { layerFaults } from "../../scripts/lint/layer-faults.ts";

function projectWith(files) {
  const root = mkdtempSync(join(tmpdir(), "lianliankan-layers-"));
  onTestFinished(() => rmSync(root, { recursive: true }));
  for (const [path, source] of Object.entries(files)) {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), source);
  }
  return root;
}

const faultsIn = (files) => layerFaults(projectWith(files));

test("a folder may import itself and what the table lists, and text that only looks like an import is none", () => {
  expect(
    faultsIn({
      "src/ui/pages/menu.tsx": `
        import "../parts/button.tsx";
        import "../../model/game.ts";
        import "../../../assets/logo.svg";
        import "preact/hooks";
        // import "tone";
        export const sample = <code>import "tone";</code>;`,
      "src/render/pass.ts": 'import "../../shaders/tile.vert?raw";',
    }),
  ).toEqual([]);
});

test("a new folder may import only itself, and nothing may import it", () => {
  expect(
    faultsIn({
      "src/app/main.ts": 'import "../fresh/index.ts";',
      "src/fresh/index.ts": 'import "./part.ts";\nimport "../rules/index.ts";\nimport "preact";',
    }),
  ).toEqual([
    'src/app/main.ts:1 imports "../fresh/index.ts", but src/fresh/ is not in scripts/layers.ts, so nothing may import it.',
    'src/fresh/index.ts:2 imports "../rules/index.ts", but src/fresh/ is not in scripts/layers.ts, so it may import nothing outside itself.',
    'src/fresh/index.ts:3 imports "preact", but src/fresh/ is not in scripts/layers.ts, so it may import nothing outside itself.',
  ]);
});

test.each([
  ["a forbidden layer", "../ui/root.tsx"],
  ["a forbidden layer by way of an allowed one", "../model/../ui/root.tsx"],
  ["a forbidden layer from the project's root", "/src/ui/root.tsx"],
  ["a forbidden package", "preact"],
  ["a package with the name of an allowed folder", "model"],
  ["a node: module", "node:fs"],
  ["assets", "../../assets/logo.svg"],
  ["shaders", "../../shaders/tile.vert"],
  ["a file outside src", "../../scripts/player.ts"],
])("%s is refused, with the file, the import and the rule", (_, specifier) => {
  expect(faultsIn({ "src/layout/camera.ts": `import "${specifier}";` })).toEqual([
    `src/layout/camera.ts:1 imports "${specifier}", but scripts/layers.ts lets src/layout/ import only itself, src/model/.`,
  ]);
});

test.each([
  'import type { Root } from "../ui/root.tsx";',
  'export { Root } from "../ui/root.tsx";',
  'export type { Root } from "../ui/root.tsx";',
  'export * from "../ui/root.tsx";',
  'const load = () => import("../ui/root.tsx");',
  // biome-ignore lint/suspicious/noTemplateCurlyInString: This is the source of a file under test.
  "const load = (name) => import(`../ui/${name}.tsx`);",
  "const load = (path) => import(path);",
  'type Root = typeof import("../ui/root.tsx");',
  'const pages = import.meta.glob(["../ui/*.tsx", "!../ui/root.tsx"]);',
  'const address = new URL("../ui/root.tsx", import.meta.url);',
])("%s counts as an import", (source) => {
  expect(faultsIn({ "src/layout/camera.ts": source })).toEqual([
    expect.stringContaining("src/layout/camera.ts:1 imports"),
  ]);
});

test("a file that can't be parsed does not pass", () => {
  expect(() => faultsIn({ "src/layout/camera.ts": "import {" })).toThrow("src/layout/camera.ts can't be parsed");
});

test("the command prints a fault and fails", () => {
  const tsx = createRequire(import.meta.url).resolve("tsx/cli");
  const cwd = projectWith({ "src/rules/deal.ts": 'import "node:crypto";' });
  const ended = spawnSync(process.execPath, [tsx, resolve("scripts/lint/check-layers.ts")], { cwd, encoding: "utf8" });
  expect(ended).toMatchObject({ status: 1, stderr: expect.stringContaining('deal.ts:1 imports "node:crypto"') });
});

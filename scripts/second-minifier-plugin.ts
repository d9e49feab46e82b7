// Runs Terser over the main script after Vite's own minifier. Each finds savings that the other misses.
// It also minifies the script inside index.html, which Vite leaves as it is.
import { minify } from "terser";
import type { Plugin } from "vite";

/** The scripts that load later are left out, since Terser is slow and play does not wait for them. */
export function secondMinifierPlugin(): Plugin {
  return {
    name: "second-minifier",
    apply: "build",
    async transformIndexHtml(html): Promise<string> {
      const [, script] = html.split(/<\/?script>/);
      const { code = script } = await minify(script, { ecma: 5 });
      return html.replace(script, () => code);
    },
    generateBundle: {
      order: "post",
      async handler(_options, bundle): Promise<void> {
        for (const file of Object.values(bundle)) {
          if (file.type !== "chunk" || !file.isEntry) continue;
          const { code } = await minify(file.code, { module: true, ecma: 2020, compress: { passes: 2 } });
          file.code = code ?? file.code;
        }
      },
    },
  };
}

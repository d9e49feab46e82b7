// Puts the licences that must travel with the game into the build.
import { readFileSync } from "node:fs";
import type { Plugin } from "vite";

export function noticesPlugin(): Plugin {
  return {
    name: "notices",
    config: () => ({ build: { license: { fileName: "BUNDLED-LICENSES.md" } } }),
    generateBundle(): void {
      for (const fileName of ["LICENSE", "THIRD-PARTY-NOTICES.md"]) {
        this.emitFile({ type: "asset", fileName, source: readFileSync(fileName) });
      }
    },
  };
}

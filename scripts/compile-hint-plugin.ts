// Asks Chromium to compile all of a script's functions on another thread while it downloads. Otherwise each is compiled
// on the page's thread when it is first called, which is a good part of a slow phone's wait.
import type { Plugin } from "vite";

const HINT = "//# allFunctionsCalledOnLoad";

/** The main script and the sound, most of which runs at once. In other scripts the hint would only cost memory. */
const HINTED_CHUNKS = ["index", "device"];

/** It has to follow the minifiers, which remove comments. */
export function compileHintPlugin(): Plugin {
  return {
    name: "compile-hint",
    apply: "build",
    generateBundle: {
      order: "post",
      handler(_options, bundle): void {
        for (const file of Object.values(bundle))
          if (file.type === "chunk" && HINTED_CHUNKS.includes(file.name)) file.code = `${HINT}\n${file.code}`;
      },
    },
  };
}

// The page words a refusal from its locales and never reads an InputError's message, so its build puts the problem's
// code there. That keeps the English sentences out of the first download.
import type { Plugin } from "vite";

export function problemCodesPlugin(): Plugin {
  return {
    name: "problem-codes",
    apply: "build",
    load: {
      filter: { id: /src\/rules\/problem-text\.ts$/ },
      handler: () => "export const describeProblem = (problem) => problem.code;",
    },
  };
}

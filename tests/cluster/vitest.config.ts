// `npm run check:cluster`: the checks in this folder, and the tests that touch the database once more, on PostgreSQL.
import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["tests/cluster/*.check.ts", "tests/server/{database,posting,operating,ratings}.test.ts"],
    globalSetup: "tests/cluster/set-up.ts",
    testTimeout: 240_000,
    hookTimeout: 120_000,
    maxWorkers: 2,
  },
});

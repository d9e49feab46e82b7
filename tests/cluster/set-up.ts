// Starts the PostgreSQL that all the checks share, and builds the server as it is installed.
import { cpSync, mkdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "vite";
import { valkeyProgram } from "../../scripts/services/programs.ts";
import { startPostgres } from "../../scripts/services/services.ts";
import { HOME } from "./home.ts";

export default async function setUp() {
  // An installation must not count against a check's time.
  valkeyProgram();
  rmSync(HOME, { recursive: true, force: true });
  mkdirSync(join(HOME, "dist"), { recursive: true });
  writeFileSync(join(HOME, "dist/index.html"), "<html>");
  for (const part of ["bin", "package.json", "assets/locales"]) cpSync(part, join(HOME, part), { recursive: true });
  await build({ configFile: "vite.server.config.ts", build: { outDir: join(HOME, "dist-server") } });
  const postgres = await startPostgres();
  process.env.TEST_POSTGRES_URL = postgres.url;
  return async () => {
    await postgres.remove();
    rmSync(HOME, { recursive: true });
  };
}

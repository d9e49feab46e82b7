// Builds the game when npm packs it or installs it from git. Plain JavaScript: nothing may be installed yet.
import { spawnSync } from "node:child_process";
import { copyFileSync, existsSync, mkdirSync, realpathSync, unlinkSync } from "node:fs";
import { basename, join } from "node:path";

const { env, platform } = process;

/**
 * For `npm install -g <git URL>`, npm links the global package to its temporary clone, unpacks the package through
 * that link, deletes the clone and reports success. With a real folder in the link's place, the package stays.
 * The link has also displaced the package's dependencies, so this returns the folder, or null for any other install.
 */
function replaceLinkToClone() {
  const here = realpathSync(".");
  if (!basename(here).startsWith("git-clone") || !env.npm_config_global_prefix) return null;
  const place = join(env.npm_config_global_prefix, platform === "win32" ? "" : "lib", "node_modules", "lianliankan");
  if (!existsSync(place) || realpathSync(place) !== here) return null;
  unlinkSync(place);
  mkdirSync(place);
  return place;
}

function run(command, cwd) {
  const { status } = spawnSync(command, {
    cwd,
    shell: true,
    stdio: "inherit",
    // A global install or a dry run passes its setting down, but the packages are needed in that folder.
    env: { ...env, npm_config_global: "false", npm_config_location: "project", npm_config_dry_run: "false" },
  });
  if (status !== 0) process.exit(status ?? 1);
}

// `npm ci` is the set-up of scripts that build for themselves. In a git clone, npm calls this a second time to pack.
if (env.npm_command !== "ci" && !env._PACOTE_NO_PREPARE_) {
  const place = replaceLinkToClone();
  run("npm run --silent build -- --logLevel warn", ".");
  if (place) {
    for (const file of ["package.json", "package-lock.json"]) copyFileSync(file, join(place, file));
    run("npm ci --prefix . --omit=dev --ignore-scripts --no-audit --no-fund", place);
  }
}

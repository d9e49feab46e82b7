// Builds the game when npm packs it or installs it from git. Plain JavaScript: nothing may be installed yet.
import { spawnSync } from "node:child_process";
import { existsSync, mkdirSync, realpathSync, unlinkSync } from "node:fs";
import { basename, join } from "node:path";

const { env, platform } = process;

/**
 * For `npm install -g <git URL>`, npm links the global package to its temporary clone, unpacks the package through
 * that link, deletes the clone and reports success. With a real folder in the link's place, the package stays.
 */
function replaceLinkToClone() {
  const here = realpathSync(".");
  if (!basename(here).startsWith("git-clone") || !env.npm_config_global_prefix) return;
  const place = join(env.npm_config_global_prefix, platform === "win32" ? "" : "lib", "node_modules", "lianliankan");
  if (!existsSync(place) || realpathSync(place) !== here) return;
  unlinkSync(place);
  mkdirSync(place);
}

// `npm ci` is the set-up of scripts that build for themselves. In a git clone, npm calls this a second time to pack.
if (env.npm_command !== "ci" && !env._PACOTE_NO_PREPARE_) {
  replaceLinkToClone();
  const { status } = spawnSync("npm run --silent build -- --logLevel warn", {
    shell: true,
    stdio: "inherit",
    // A global install or a dry run passes its setting down, but the build needs its packages here.
    env: { ...env, npm_config_global: "false", npm_config_location: "project", npm_config_dry_run: "false" },
  });
  process.exit(status ?? 1);
}

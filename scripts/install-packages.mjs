// Runs `npm ci` when a package is missing or at another version. Plain JavaScript: nothing is installed yet.
import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";

const readJson = (path) => JSON.parse(readFileSync(path, "utf8"));

function isInstalled([name, version]) {
  const manifest = `node_modules/${name}/package.json`;
  return existsSync(manifest) && readJson(manifest).version === version;
}

const { dependencies, devDependencies } = readJson("package.json");
if (!Object.entries({ ...dependencies, ...devDependencies }).every(isInstalled)) {
  console.log("Installing packages…");
  const { status } = spawnSync("npm ci --include=dev --no-audit --loglevel=error", { shell: true, stdio: "inherit" });
  process.exit(status ?? 1);
}

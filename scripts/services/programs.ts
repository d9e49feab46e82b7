// Finds PostgreSQL and Valkey (or Redis) for the cluster's check and benchmark, and installs them where it can.
import { spawnSync } from "node:child_process";
import { existsSync, readdirSync } from "node:fs";
import { delimiter, join, resolve } from "node:path";

export const IS_ROOT = process.getuid?.() === 0;

const CONDA_HOME = resolve("node_modules/.cache/services");
const DEBIAN_POSTGRES = "/usr/lib/postgresql";

function find(names: readonly string[]): string | undefined {
  const versions = existsSync(DEBIAN_POSTGRES) ? readdirSync(DEBIAN_POSTGRES) : [];
  const folders = [
    ...(process.env.PATH ?? "").split(delimiter),
    ...versions.map((version) => join(DEBIAN_POSTGRES, version, "bin")),
    ...names.map((name) => join(CONDA_HOME, name, "bin")),
  ];
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find((path) => existsSync(path));
}

const fromConda = (program: string, name: string): string[] =>
  find(["micromamba"]) ? [`micromamba create -q -y -p "${join(CONDA_HOME, program)}" -c conda-forge ${name}`] : [];

const fromDebian = (name: string): string[] =>
  IS_ROOT && find(["apt-get"]) ? [`apt-get update -qq && apt-get install -y -qq ${name}`] : [];

function obtain(what: string, names: readonly string[], installers: readonly string[]): string {
  for (const command of installers) {
    if (find(names)) break;
    console.log(`Installing ${what}: ${command}`);
    spawnSync(command, { shell: true, stdio: "inherit", env: { ...process.env, DEBIAN_FRONTEND: "noninteractive" } });
  }
  const path = find(names);
  if (!path) throw new Error(`This needs ${what}. Install it so that ${names.join(" or ")} is on the PATH.`);
  return path;
}

/** Root runs PostgreSQL as another user, who may not be able to read the checkout, so Debian's comes first. */
export function initdbProgram(): string {
  return obtain("PostgreSQL", ["initdb"], [...fromDebian("postgresql"), ...fromConda("initdb", "postgresql")]);
}

export function valkeyProgram(): string {
  const installers = [...fromConda("valkey-server", "valkey-server"), ...fromDebian("redis-server")];
  return obtain("Valkey or Redis", ["valkey-server", "redis-server"], installers);
}

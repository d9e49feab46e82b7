// Runs a PostgreSQL and a Valkey of one's own on loopback, with nothing in them, and removes them afterwards.
import { type ChildProcess, execFileSync, type SpawnOptions, spawn } from "node:child_process";
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { chownSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { IS_ROOT, initdbProgram, valkeyProgram } from "./programs.ts";

/** `pause` stops the service as a crash would, and `resume` starts it again at the same address. */
export type Service = { url: string; pause(): Promise<void>; resume(): Promise<void>; remove(): Promise<void> };

/** PostgreSQL refuses to run as root. This is the user `nobody`. */
const UNPRIVILEGED = IS_ROOT ? { uid: 65_534, gid: 65_534 } : undefined;

export async function freePort(): Promise<number> {
  const server = createServer();
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = server.address() as AddressInfo;
  await once(server.close(), "close");
  return port;
}

type Recipe = Readonly<{
  url: string;
  folder: string;
  command: string[];
  options?: SpawnOptions;
  stop: NodeJS.Signals;
}>;

async function run({ url, folder, command: [program, ...args], options, stop }: Recipe): Promise<Service> {
  let running: { child: ChildProcess; ended: Promise<unknown> } | null = null;

  async function resume(): Promise<void> {
    const child = spawn(program, args, { ...options, cwd: folder, stdio: ["ignore", "pipe", "pipe"] });
    running = { child, ended: once(child, "exit") };
    let said = "";
    await new Promise<void>((ready, fail) => {
      function listen(chunk: Buffer): void {
        said = (said + chunk).slice(-2000);
        if (/ready to accept connections/i.test(said)) ready();
      }
      child.stdout?.on("data", listen);
      child.stderr?.on("data", listen);
      child.on("error", fail).on("exit", () => fail(new Error(`${program} has ended:\n${said}`)));
    });
  }

  async function pause(): Promise<void> {
    running?.child.kill(stop);
    await running?.ended;
    running = null;
  }

  await resume();
  return { url, pause, resume, remove: () => pause().then(() => rmSync(folder, { recursive: true })) };
}

export async function startPostgres(): Promise<Service> {
  const programs = dirname(realpathSync(initdbProgram()));
  const folder = mkdtempSync(join(tmpdir(), "lianliankan-postgres-"));
  if (UNPRIVILEGED) chownSync(folder, UNPRIVILEGED.uid, UNPRIVILEGED.gid);
  const [password, port] = [randomUUID(), await freePort()];
  writeFileSync(join(folder, "password"), password);
  const options = { ...UNPRIVILEGED, env: { LC_ALL: "C" } };
  const setUp = ["-D", "data", "-U", "game", "-E", "UTF8", "-A", "scram-sha-256", "--pwfile=password", "--no-sync"];
  execFileSync(join(programs, "initdb"), setUp, { ...options, cwd: folder });
  const command = [join(programs, "postgres"), "-D", "data", "-h", "127.0.0.1", "-p", String(port), "-k", ""];
  return run({
    url: `postgres://game:${password}@127.0.0.1:${port}/postgres`,
    folder,
    command,
    options,
    stop: "SIGQUIT",
  });
}

export async function startValkey(): Promise<Service> {
  const folder = mkdtempSync(join(tmpdir(), "lianliankan-valkey-"));
  const [password, port] = [randomUUID(), await freePort()];
  const command = [
    valkeyProgram(),
    "--bind",
    "127.0.0.1",
    "--port",
    String(port),
    "--save",
    "",
    "--requirepass",
    password,
  ];
  return run({ url: `redis://:${password}@127.0.0.1:${port}`, folder, command, stop: "SIGKILL" });
}

// Starts the `lianliankan` command, and reads the address that it prints.
import { type SpawnOptions, spawn } from "node:child_process";
import { createInterface } from "node:readline";

export type Running = { url: string; stop(signal?: NodeJS.Signals): Promise<void> };

export async function startCommand(file: string, args: string[], options: SpawnOptions): Promise<Running> {
  const child = spawn(file, args, { ...options, stdio: ["ignore", "pipe", "inherit"] });
  const ended = new Promise<void>((done) => child.on("close", () => done()));
  const url = await new Promise<string>((found, fail) => {
    createInterface(child.stdout).on("line", (line) => {
      const address = line.match(/http:\S+/);
      if (address) found(address[0]);
    });
    child.on("error", fail).on("close", () => fail(new Error(`${file} ended without printing an address.`)));
  });
  return {
    url,
    stop(signal = "SIGTERM"): Promise<void> {
      child.kill(signal);
      return ended;
    },
  };
}

// Finds Firefox, and a display to run it on.
import { spawn } from "node:child_process";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

export type Display = { env: NodeJS.ProcessEnv; close(): void };

const HOW = "On Debian: sudo apt-get install firefox-esr xvfb";

export function findFirefox(): string {
  const { FIREFOX_PATH, PATH = "" } = process.env;
  const onPath = PATH.split(delimiter).flatMap((folder) => [join(folder, "firefox"), join(folder, "firefox-esr")]);
  const places = FIREFOX_PATH ? [FIREFOX_PATH] : [...onPath, "/Applications/Firefox.app/Contents/MacOS/firefox"];
  const found = places.find((path) => existsSync(path));
  if (!found) throw new Error(`Firefox was not found. Put it on the PATH, or set FIREFOX_PATH to it. ${HOW}`);
  return found;
}

/** The desktop's own if there is one, and otherwise a virtual one. */
export async function openDisplay(): Promise<Display> {
  const { env, platform } = process;
  if (platform !== "linux" || env.DISPLAY || env.WAYLAND_DISPLAY) return { env, close(): void {} };
  const server = spawn("Xvfb", ["-displayfd", "1", "-screen", "0", "1280x800x24", "-nolisten", "tcp"], {
    stdio: ["ignore", "pipe", "ignore"],
  });
  const number = await new Promise<number>((ready, fail) => {
    const failed = (): void => fail(new Error(`There is no display, and Xvfb did not start. ${HOW}`));
    server.on("error", failed).on("exit", failed);
    server.stdout.once("data", (text) => ready(Number(String(text))));
  });
  return { env: { ...env, DISPLAY: `:${number}` }, close: () => void server.kill() };
}

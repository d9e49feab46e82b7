// Real processes of the installed command, which end with the test that started them.
import { join } from "node:path";
import { onTestFinished } from "vitest";
import { startCommand } from "../../scripts/install/command.ts";
import { HOME } from "./home.ts";

export async function gameProcess(env, ...args: string[]) {
  const command = [join(HOME, "bin/lianliankan.js"), "--port", "0", "--no-open", "--data", join(HOME, "data"), ...args];
  const running = await startCommand(process.execPath, command, { env: { LOG_LEVEL: "silent", ...env } });
  onTestFinished(() => running.stop("SIGKILL"));
  return running;
}

export const today = () => new Date().toISOString().slice(0, 10);

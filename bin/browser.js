// Opens an address in the user's browser.
import { spawn } from "node:child_process";

/** @type {Partial<Record<NodeJS.Platform, string[]>>} */
const OPENERS = { darwin: ["open"], win32: ["rundll32", "url.dll,FileProtocolHandler"] };

/** @type {(url: string) => void} */
export function openBrowser(url) {
  const [command, ...args] = OPENERS[process.platform] ?? ["xdg-open"];
  // Detached, so that Ctrl+C stops the server and leaves the browser.
  spawn(command, [...args, url], { stdio: "ignore", detached: true })
    .on("error", () => console.log("No browser could be opened: open the address yourself."))
    .unref();
}

// Runs inside a measured server, and answers each message of the benchmark with what the process has used so far.
import { subscribe } from "node:diagnostics_channel";
import type { Socket } from "node:net";

/** `bytes` are those of all connections, in both directions. */
export type Usage = { processorMs: number; peakMegabytes: number; bytes: number };

const WEIGH_INTERVAL_MS = 250;

const sockets: Socket[] = [];
subscribe("net.server.socket", (opened) => void sockets.push((opened as { socket: Socket }).socket));

export function reportFrom(port: number): void {
  // The system's own figure for the peak starts from the size of the process that forked this one.
  let peakBytes = 0;
  function weigh(): void {
    peakBytes = Math.max(peakBytes, process.memoryUsage.rss());
  }
  setInterval(weigh, WEIGH_INTERVAL_MS);
  process.on("disconnect", () => process.exit());
  process.on("message", () => {
    const { user, system } = process.cpuUsage();
    weigh();
    process.send?.({
      processorMs: (user + system) / 1000,
      peakMegabytes: peakBytes / 1e6,
      bytes: sockets.reduce((sum, { bytesRead, bytesWritten }) => sum + bytesRead + bytesWritten, 0),
    } satisfies Usage);
  });
  process.send?.(port);
}

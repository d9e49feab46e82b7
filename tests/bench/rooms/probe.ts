// Runs inside a measured server, and answers each message of the benchmark with what the process has used so far.
import { subscribe } from "node:diagnostics_channel";
import type { Socket } from "node:net";

/** `bytes` are those of all connections, in both directions. */
export type Usage = { processorMs: number; peakMegabytes: number; bytes: number };

const sockets: Socket[] = [];
subscribe("net.server.socket", (opened) => void sockets.push((opened as { socket: Socket }).socket));

export function reportFrom(port: number): void {
  process.on("disconnect", () => process.exit());
  process.on("message", () => {
    const { userCPUTime, systemCPUTime, maxRSS } = process.resourceUsage();
    process.send?.({
      processorMs: (userCPUTime + systemCPUTime) / 1000,
      peakMegabytes: (maxRSS * 1024) / 1e6,
      bytes: sockets.reduce((sum, { bytesRead, bytesWritten }) => sum + bytesRead + bytesWritten, 0),
    } satisfies Usage);
  });
  process.send?.(port);
}

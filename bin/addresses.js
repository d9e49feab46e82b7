// The addresses at which a browser reaches the server.
import { isIPv6 } from "node:net";

/**
 * This computer's comes first.
 * @type {(host: string, port: number, networks: NodeJS.Dict<import("node:os").NetworkInterfaceInfo[]>) => string[]}
 */
export function addresses(host, port, networks) {
  const outward = Object.values(networks)
    .flatMap((network) => network ?? [])
    .filter(({ family, internal }) => family === "IPv4" && !internal)
    .map(({ address }) => address);
  const hosts = host === "0.0.0.0" || host === "::" ? ["127.0.0.1", ...outward] : [host];
  return hosts.map((name) => `http://${isIPv6(name) ? `[${name}]` : name}:${port}/`);
}

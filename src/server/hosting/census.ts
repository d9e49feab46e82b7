// Counts the open connections: in this process, and from each address in all processes.
import ipaddr from "ipaddr.js";
import type { RoomTrouble } from "../../model/room.ts";
import type { Cluster } from "../cluster/cluster.ts";
import type { Limits } from "../limits.ts";

/** What the limits count as one address. One household has a whole IPv6 network, named by the first 64 bits. */
export function countedAddress(ip: string = ""): string {
  if (!ipaddr.isValid(ip)) return "unknown";
  const address = ipaddr.process(ip);
  return address instanceof ipaddr.IPv6 ? address.parts.slice(0, 4).join(":") : address.toString();
}

const topicOf = (address: string): string => `connections:${address}`;

export class Census {
  total = 0;
  readonly #limits: Limits;
  readonly #cluster: Cluster;
  readonly #byAddress = new Map<string, number>();

  constructor(limits: Limits, cluster: Cluster) {
    this.#limits = limits;
    this.#cluster = cluster;
  }

  /** How many connections the address has to the other processes. */
  async openElsewhere(address: string): Promise<number> {
    const notes = await this.#cluster.notes<number>(topicOf(address)).catch(() => []);
    return notes.reduce((sum, { value }) => sum + value, 0);
  }

  /** Why there can't be one more connection from the address. */
  refusalOf(address: string, openElsewhere: number = 0): RoomTrouble | null {
    const open = (this.#byAddress.get(address) ?? 0) + openElsewhere;
    if (open >= this.#limits.connectionsPerAddress) return "tooManyConnections";
    return this.total >= this.#limits.connections ? "serverFull" : null;
  }

  count(address: string, change: 1 | -1): void {
    this.total += change;
    const open = (this.#byAddress.get(address) ?? 0) + change;
    if (open > 0) {
      this.#byAddress.set(address, open);
      this.#cluster.post(topicOf(address), "", open);
    } else {
      this.#byAddress.delete(address);
      this.#cluster.withdraw(topicOf(address), "");
    }
  }
}

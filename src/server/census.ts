// Counts the open connections, in all and by address.
import ipaddr from "ipaddr.js";
import type { RoomTrouble } from "../model/room.ts";
import type { Limits } from "./limits.ts";

/** What the limits count as one address. One household has a whole IPv6 network, named by the first 64 bits. */
export function countedAddress(ip: string = ""): string {
  if (!ipaddr.isValid(ip)) return "unknown";
  const address = ipaddr.process(ip);
  return address instanceof ipaddr.IPv6 ? address.parts.slice(0, 4).join(":") : address.toString();
}

export class Census {
  readonly #limits: Limits;
  readonly #byAddress = new Map<string, number>();
  #total = 0;

  constructor(limits: Limits) {
    this.#limits = limits;
  }

  /** Why there can't be one more connection from the address. */
  refusalOf(address: string): RoomTrouble | null {
    if ((this.#byAddress.get(address) ?? 0) >= this.#limits.connectionsPerAddress) return "tooManyConnections";
    return this.#total >= this.#limits.connections ? "serverFull" : null;
  }

  count(address: string, change: 1 | -1): void {
    this.#total += change;
    const open = (this.#byAddress.get(address) ?? 0) + change;
    if (open > 0) this.#byAddress.set(address, open);
    else this.#byAddress.delete(address);
  }
}

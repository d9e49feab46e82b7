// A screen always shows seat 0 large. These turn the server's seats so that any one of them comes first, and back.
import type { Setup } from "../../model/game.ts";
import type { Placing } from "../../model/placings.ts";
import type { Command } from "../../model/replay.ts";
import type { OnlineRequest } from "../../modes/descriptors/online.ts";

export class Seating {
  readonly #first: number;
  readonly #count: number;

  /** `first` is the server's seat that becomes seat 0. */
  constructor(first: number, count: number) {
    this.#first = first;
    this.#count = count;
  }

  local(serverSeat: number): number {
    return (serverSeat - this.#first + this.#count) % this.#count;
  }

  server(localSeat: number): number {
    return (localSeat + this.#first) % this.#count;
  }

  localList<T>(byServerSeat: readonly T[]): T[] {
    return byServerSeat.map((_, seat) => byServerSeat[this.server(seat)]);
  }

  localSetup(setup: Setup): Setup {
    const request = setup.request as OnlineRequest;
    const turned: OnlineRequest = { ...request, players: this.localList(request.players) };
    return { ...setup, request: turned };
  }

  localCommand(command: Command): Command {
    if (command.type === "aim" && command.target !== null) return { ...command, target: this.local(command.target) };
    return command.type === "attack" && command.from !== null
      ? { ...command, from: this.local(command.from) }
      : command;
  }

  localPlacings(placings: readonly Placing[]): Placing[] {
    return placings.map(({ seat, place }) => ({ seat: this.local(seat), place }));
  }
}

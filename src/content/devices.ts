// Which of two people's boards a device plays.
import type { GameRequest } from "../model/game.ts";
import type { Intent } from "../model/preferences.ts";
import type { Device } from "../model/versus.ts";
import { isTwoPeople } from "./versus.ts";

export const DEVICES: readonly Device[] = ["mouse", "touch", "leftKeys", "rightKeys", "gamepad"];

/** The left half is every other key of the player's own. */
export const RIGHT_KEYS: Readonly<Record<string, Intent>> = {
  ArrowUp: "up",
  ArrowLeft: "left",
  ArrowDown: "down",
  ArrowRight: "right",
  Enter: "select",
  NumpadEnter: "select",
  Comma: "hint",
  Period: "shuffle",
};

/** `which` is the board under a pointer, or a gamepad's place among those plugged in. null where it plays none. */
export function seatOf(request: GameRequest, device: Device, which: number): number | null {
  const pointer = device === "mouse" || device === "touch";
  if (!isTwoPeople(request)) return pointer && which !== 0 ? null : 0;
  const devices = "devices" in request ? request.devices : null;
  if (pointer) return !devices || devices[which] === device ? which : null;
  if (!devices) return device === "gamepad" ? 1 - (which % 2) : Number(device === "rightKeys");
  if (devices.every((chosen) => chosen === device)) return which % 2;
  // A lone player on the keyboard may use both halves.
  const onKeys = (chosen: Device): boolean => device.endsWith("Keys") && chosen.endsWith("Keys");
  const seat = devices.includes(device) ? devices.indexOf(device) : devices.findIndex(onKeys);
  return seat < 0 ? null : seat;
}

/** Two can share a screen or have a gamepad each. Any other device changes hands. */
export function withDevice(devices: readonly [Device, Device], seat: number, device: Device): [Device, Device] {
  const shared = device === "touch" || device === "gamepad";
  const other = devices[1 - seat] === device && !shared ? devices[seat] : devices[1 - seat];
  return seat === 0 ? [device, other] : [other, device];
}

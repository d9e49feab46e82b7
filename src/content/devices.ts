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

export const isPointer = (device: Device): boolean => device === "mouse" || device === "touch";
const isKeys = (device: Device): boolean => device === "leftKeys" || device === "rightKeys";

/** `which` is the board under a pointer, or a gamepad's place among those plugged in. null where it plays none. */
export function seatOf(request: GameRequest, device: Device, which: number): number | null {
  const pointer = isPointer(device);
  if (!isTwoPeople(request)) return pointer && which !== 0 ? null : 0;
  const devices = "devices" in request ? request.devices : null;
  if (!devices) return pointer ? which : device === "gamepad" ? 1 - (which % 2) : Number(device === "rightKeys");
  if (devices.every((chosen) => chosen === device)) return which % 2;
  // A lone player on the keyboard may use both halves, and a lone one with a pointer either kind.
  const akin = (chosen: Device): boolean => (pointer ? isPointer(chosen) : [device, chosen].every(isKeys));
  const seat = devices.includes(device) ? devices.indexOf(device) : devices.findIndex(akin);
  return seat < 0 || (pointer && seat !== which) ? null : seat;
}

/** Two can share a screen or have a gamepad each. Any other device changes hands. */
export function withDevice(devices: readonly [Device, Device], seat: number, device: Device): [Device, Device] {
  const shared = device === "touch" || device === "gamepad";
  const other = devices[1 - seat] === device && !shared ? devices[seat] : devices[1 - seat];
  return seat === 0 ? [device, other] : [other, device];
}

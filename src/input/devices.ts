// Which board a device plays, where two people share a screen.
import type { Device } from "../model/players.ts";
import type { Intent } from "../model/preferences.ts";

/** The right half of the keyboard. The left half is all of the player's other keys. */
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

/** How many people play at the screen, and what each has chosen. `devices` is null in a game opened from a link. */
export type People = Readonly<{ count: number; devices: readonly Device[] | null }>;

export function isPointer(device: Device): boolean {
  return device === "mouse" || device === "touch";
}

function isKeys(device: Device): boolean {
  return device === "leftKeys" || device === "rightKeys";
}

/** Without a choice, a pointer plays the board under it, and the right keys and the first gamepad the second board. */
function defaultSeat(count: number, device: Device, which: number): number {
  if (isPointer(device)) return which;
  return device === "gamepad" ? (which + 1) % count : Number(device === "rightKeys");
}

/**
 * The seat that a device plays, or null for none. People sit in the first seats.
 * `which` is the board under a pointer, or a gamepad's position among those that are plugged in.
 */
export function seatOf({ count, devices }: People, device: Device, which: number): number | null {
  const pointer = isPointer(device);
  if (pointer && which >= count) return null;
  if (count === 1) return 0;
  if (!devices) return defaultSeat(count, device, which);
  if (devices.every((chosen) => chosen === device)) return which % count;
  // The only player on the keyboard may use both halves, and the only one with a pointer either kind.
  const isSimilar = (chosen: Device): boolean => (pointer ? isPointer(chosen) : [device, chosen].every(isKeys));
  const seat = devices.includes(device) ? devices.indexOf(device) : devices.findIndex(isSimilar);
  return seat < 0 || (pointer && seat !== which) ? null : seat;
}

/** Where two people share a screen, each must see their cursor at the start, unless they have chosen a pointer. */
export function startsWithCursor({ count, devices }: People, seat: number): boolean {
  return count > 1 && !(devices && isPointer(devices[seat]));
}

/** Gives a seat a device. People can share a touch screen or have a gamepad each; any other device is swapped. */
export function withDevice(devices: readonly Device[], seat: number, device: Device): Device[] {
  const shared = device === "touch" || device === "gamepad";
  return devices.map((held, index) => (index === seat ? device : held === device && !shared ? devices[seat] : held));
}

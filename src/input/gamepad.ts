// Turns the buttons and stick of a gamepad into intents. Browsers send no events for them, so they are
// polled.
import type { Intent } from "../model/preferences.ts";

/** `pad` counts from 0 among those that are plugged in. */
type PadIntents = { act(intent: Intent, pad: number): void; unplugged(): void };

/**
 * The intents of each button, by its index. No game has more than one of undo, bombs and aiming, so the shoulder
 * buttons serve for whichever it has.
 */
const BUTTONS: readonly (readonly Intent[])[] = [
  ["select"],
  ["back"],
  ["hint"],
  ["shuffle"],
  ["undo", "bomb"],
  ["redo", "hourglass", "aim"],
  ["spot"],
  ["nextAlike"],
  ["restart"],
  ["pause"],
  ["zoomOut"],
  ["zoomIn"],
  ["up"],
  ["down"],
  ["left"],
  ["right"],
];

/**
 * The buttons of a pad that the browser does not know are in no set order, so none of them may spend an item.
 * The first two are nearly always face buttons, and they are enough to play and to pause.
 */
const UNKNOWN_LAYOUT = BUTTONS.slice(0, 2);

const DIRECTIONS: readonly Intent[] = ["left", "right", "up", "down"];
const STICK_THRESHOLD = 0.55;

const POLL_MS = 16;
const IDLE_POLL_MS = 500;
const FIRST_REPEAT_MS = 320;
const REPEAT_MS = 96;

function heldOn({ mapping, buttons, axes: [across = 0, down = 0] }: Gamepad): Intent[] {
  const stick = [-across, across, -down, down];
  const layout = mapping === "" ? UNKNOWN_LAYOUT : BUTTONS;
  return [
    ...layout.flatMap((intents, index) => (buttons[index]?.pressed ? intents : [])),
    ...DIRECTIONS.filter((_, index) => stick[index] > STICK_THRESHOLD),
  ];
}

/**
 * `getGamepads` throws in an iframe that may not use gamepads, and is missing on a page that is not a secure context.
 */
function connectedPads(): Gamepad[] {
  try {
    // The oldest browsers return a list that is not an array.
    return Array.from(navigator.getGamepads()).filter((pad): pad is Gamepad => pad?.connected === true);
  } catch {
    return [];
  }
}

export function listenToGamepads({ act, unplugged }: PadIntents): void {
  let heldMs: Map<Intent, number>[] = [];
  let timer = 0;
  /** Pedals and other devices pass for pads too, and their axes rest at one end. Those are never seen at rest. */
  const seenAtRest = new Set<string>();

  function isPlayable(pad: Gamepad): boolean {
    if (pad.mapping === "" && heldOn(pad).length === 0) seenAtRest.add(pad.id);
    return pad.mapping !== "" || seenAtRest.has(pad.id);
  }

  function poll(): void {
    const pads = connectedPads().filter(isPlayable);
    clearTimeout(timer);
    timer = window.setTimeout(poll, pads.length > 0 ? POLL_MS : IDLE_POLL_MS);
    if (pads.length < heldMs.length) unplugged();
    heldMs = pads.map(
      (pad, padIndex) =>
        new Map(heldOn(pad).map((intent) => [intent, (heldMs.at(padIndex)?.get(intent) ?? -POLL_MS) + POLL_MS])),
    );
    for (const [padIndex, held] of heldMs.entries()) {
      for (const [intent, ms] of held) {
        const repeats =
          DIRECTIONS.includes(intent) && ms >= FIRST_REPEAT_MS && (ms - FIRST_REPEAT_MS) % REPEAT_MS === 0;
        if (ms === 0 || repeats) act(intent, padIndex);
      }
    }
  }

  addEventListener("gamepadconnected", poll);
  addEventListener("gamepaddisconnected", poll);
  poll();
}

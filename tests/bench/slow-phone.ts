// The slow phone: a small touch screen, a processor slowed six times, and a poor mobile network.
import type { Lab, Visit } from "./lab.ts";
import type { Subject } from "./subject.ts";

const SCREEN = { viewport: { width: 390, height: 844 }, deviceScaleFactor: 2, isMobile: true, hasTouch: true };
const SLOWDOWN = 6;
const BYTES_A_SECOND = 1_600_000 / 8;
const LATENCY_MS = 150;

/** A blank page in a profile of its own. Only the page's processor is slowed, and not the one that stands in for a GPU. */
export async function slowPhone(lab: Lab, visit: Omit<Visit, "screen"> = {}): Promise<Subject> {
  const phone = await lab.visit({ ...visit, screen: SCREEN });
  await phone.session.send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
  await phone.session.send("Network.enable");
  await phone.session.send("Network.emulateNetworkConditions", {
    offline: false,
    latency: LATENCY_MS,
    downloadThroughput: BYTES_A_SECOND,
    uploadThroughput: BYTES_A_SECOND,
  });
  return phone;
}

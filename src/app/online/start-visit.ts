// Starts a visit to a room with the browser's own transport, address and storage.
import { readCode } from "../../net/codes.ts";
import { connectTo } from "../../net/colyseus.ts";
import { serverAddress } from "../../net/server-address.ts";
import { VERSUS_SCREEN } from "../../ui/page-table.ts";
import { showRoom } from "../navigation/address.ts";
import { browserStorage } from "../platform/browser-storage.ts";
import { RoomVisit, type VisitParts } from "./room-visit.ts";

const TOKEN_KEY = "lianliankan.room-token";

/** The secret by which a tab gets its place back after a reload. Two tabs are two players. */
function tabToken(): string {
  const storage = browserStorage("sessionStorage");
  const token = storage?.getItem(TOKEN_KEY) ?? crypto.getRandomValues(new BigUint64Array(2)).join("-");
  try {
    storage?.setItem(TOKEN_KEY, token);
  } catch {
    // With full storage the player can still play, and only a reload loses their seat.
  }
  return token;
}

/** `which` is `new`, `quick` or a code as it was typed. Returns null for a text that can be no code. */
export function startVisit(which: string, parts: VisitParts, changed: () => void): RoomVisit | null {
  const code = readCode(which);
  const target = which === "new" || which === "quick" ? which : code && { code };
  if (!target) return null;
  // The countdown does not wait for a download.
  void VERSUS_SCREEN.load();
  return new RoomVisit(target, parts, {
    connect: connectTo(serverAddress(), { secret: parts.saves.store.identity().secret }),
    token: tabToken(),
    showCode: showRoom,
    changed,
  });
}

// A replay in a link's fragment, which a browser sends to no server: its file, deflated, in base64url.

import type { Replay } from "../model/replay.ts";
import { LINK_END, REPLAY_FRAGMENT } from "../modes/address-text.ts";
import { DataError, open, parseJson } from "./format.ts";
import { REPLAY } from "./replay.ts";
import { replayFile } from "./replay-file.ts";
import { deflate, inflate } from "./zlib.ts";

export const MAX_LINK_CHARACTERS = 200_000;
const MAX_UNPACKED_BYTES = 2_000_000;

function checkSize(size: number, limit: number): void {
  if (size > limit) throw new DataError({ code: "tooLarge", megabytes: limit / 1e6 });
}

/** Throws a DataError for a replay that only a file can hold. */
export function packReplay(replay: Replay): string {
  const file = new TextEncoder().encode(replayFile(replay));
  checkSize(file.length, MAX_UNPACKED_BYTES);
  const packed = deflate(file);
  const binary = Array.from(packed, (byte) => String.fromCharCode(byte)).join("");
  const text = btoa(binary).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  checkSize(text.length, MAX_LINK_CHARACTERS);
  return REPLAY_FRAGMENT + text + LINK_END;
}

/** Checks the whole replay, or throws a DataError. */
export function unpackReplay(fragment: string): Replay {
  // The replay ends where base64url does. What follows is the link's end, or text that got stuck to it.
  const [text] = fragment.slice(REPLAY_FRAGMENT.length).split(/[^\w-]/, 1);
  checkSize(text.length, MAX_LINK_CHARACTERS);
  let bytes: Uint8Array;
  try {
    const binary = atob(text.replaceAll("-", "+").replaceAll("_", "/"));
    const packed = Uint8Array.from(binary, (character) => character.charCodeAt(0));
    bytes = inflate(packed, (size) => checkSize(size, MAX_UNPACKED_BYTES));
  } catch (error) {
    throw error instanceof DataError ? error : new DataError({ code: "unreadable" });
  }
  return open(REPLAY, parseJson(new TextDecoder().decode(bytes)));
}

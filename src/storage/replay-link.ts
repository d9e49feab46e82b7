// A replay in a link's fragment, which a browser sends to no server: its file, deflated, in base64url.

import { DataError, open, parseJson } from "../formats/format.ts";
import { REPLAY } from "../formats/replay.ts";
import type { Replay } from "../model/replay.ts";
import { LINK_END, REPLAY_FRAGMENT } from "../modes/address-text.ts";
import { decodeText, replayFile } from "./files.ts";

const MAX_LINK_CHARACTERS = 200_000;
const MAX_UNPACKED_BYTES = 2_000_000;

function checkSize(size: number, limit: number): void {
  if (size > limit) throw new DataError({ code: "tooLarge", megabytes: limit / 1e6 });
}

/** Throws a DataError for a replay that only a file can hold. */
export async function packReplay(replay: Replay): Promise<string> {
  const file = new Blob([replayFile(replay)]);
  checkSize(file.size, MAX_UNPACKED_BYTES);
  const packed = await new Response(file.stream().pipeThrough(new CompressionStream("deflate"))).arrayBuffer();
  const binary = Array.from(new Uint8Array(packed), (byte) => String.fromCharCode(byte)).join("");
  const text = btoa(binary).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  checkSize(text.length, MAX_LINK_CHARACTERS);
  return REPLAY_FRAGMENT + text + LINK_END;
}

/** Fed in small pieces, so that a bomb is stopped at the limit and not after it has gone off. */
async function inflate(packed: Uint8Array<ArrayBuffer>): Promise<Uint8Array> {
  const PIECE = 1024;
  let [fed, unpacked] = [0, 0];
  const pieces = new ReadableStream<BufferSource>({
    pull(controller): void {
      if (fed >= packed.length) controller.close();
      else controller.enqueue(packed.slice(fed, fed + PIECE));
      fed += PIECE;
    },
  });
  const reader = pieces.pipeThrough(new DecompressionStream("deflate")).getReader();
  const chunks: BlobPart[] = [];
  for (let next = await reader.read(); !next.done; next = await reader.read()) {
    chunks.push(next.value);
    unpacked += next.value.length;
    checkSize(unpacked, MAX_UNPACKED_BYTES);
  }
  return new Uint8Array(await new Blob(chunks).arrayBuffer());
}

/** Checks the whole replay, or throws a DataError. */
export async function unpackReplay(fragment: string): Promise<Replay> {
  // The replay ends where base64url does. What follows is the link's end, or text that got stuck to it.
  const [text] = fragment.slice(REPLAY_FRAGMENT.length).split(/[^\w-]/, 1);
  checkSize(text.length, MAX_LINK_CHARACTERS);
  let bytes: Uint8Array;
  try {
    const binary = atob(text.replaceAll("-", "+").replaceAll("_", "/"));
    bytes = await inflate(Uint8Array.from(binary, (character) => character.charCodeAt(0)));
  } catch (error) {
    throw error instanceof DataError ? error : new DataError({ code: "unreadable" });
  }
  return open(REPLAY, parseJson(decodeText(bytes)));
}

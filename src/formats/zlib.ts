// Compression in the zlib format.
import { Unzlib, zlibSync } from "fflate";

/** Input is fed in pieces this small, each of which unpacks to about 1 MB at most. */
const PIECE_BYTES = 1024;
const CHECKSUM_BYTES = 4;
const ADLER_MODULUS = 65_521;

export function deflate(bytes: Uint8Array): Uint8Array {
  return zlibSync(bytes);
}

/** fflate writes this checksum but does not check it, and a mistyped link must not open as another game. */
function adler32(bytes: Uint8Array): number {
  let [low, high] = [1, 0];
  for (const byte of bytes) {
    low = (low + byte) % ADLER_MODULUS;
    high = (high + low) % ADLER_MODULUS;
  }
  return high * 0x10000 + low;
}

/** Throws if the data is damaged. `checkSize` is told the size so far, and stops a bomb by throwing. */
export function inflate(packed: Uint8Array, checkSize: (bytes: number) => void): Uint8Array {
  const chunks: Uint8Array[] = [];
  let size = 0;
  const stream = new Unzlib((chunk) => {
    chunks.push(chunk);
    size += chunk.length;
    checkSize(size);
  });
  for (let start = 0; start < packed.length; start += PIECE_BYTES)
    stream.push(packed.subarray(start, start + PIECE_BYTES), start + PIECE_BYTES >= packed.length);

  const bytes = new Uint8Array(size);
  let filled = 0;
  for (const chunk of chunks) {
    bytes.set(chunk, filled);
    filled += chunk.length;
  }
  const checksum = new DataView(packed.slice(-CHECKSUM_BYTES).buffer).getUint32(0);
  if (checksum !== adler32(bytes)) throw new Error("The checksum does not match.");
  return bytes;
}

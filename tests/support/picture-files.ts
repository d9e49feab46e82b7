// Picture files as a phone, or an accident, makes them.
import { crc32 } from "node:zlib";
import { PNG } from "pngjs";

/** Adds the EXIF orientation 6, with which a phone says that the picture is to be turned clockwise. */
export function heldSideways(jpeg: Buffer): Buffer {
  const exif = "ffe10022457869660000" + "4d4d002a00000008" + "0001" + "011200030000000100060000" + "00000000";
  return Buffer.concat([jpeg.subarray(0, 2), Buffer.from(exif, "hex"), jpeg.subarray(2)]);
}

/** A PNG that is all of one colour. */
export function filledWith(colour: readonly number[]): Buffer {
  const png = new PNG({ width: 60, height: 40 });
  png.data.fill(Buffer.from([...colour, 255]));
  return PNG.sync.write(png);
}

/** A PNG of a few bytes whose header claims this size. */
export function claimingSize(width: number, height: number): Buffer {
  const file = PNG.sync.write(new PNG({ width: 8, height: 8 }));
  file.writeUInt32BE(width, 16);
  file.writeUInt32BE(height, 20);
  file.writeUInt32BE(crc32(file.subarray(12, 29)), 29);
  return file;
}

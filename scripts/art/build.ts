// Writes the themes, their previews, the portraits, the ranks' emblems, the map, the logo, the favicon and the font into assets/.
import { mkdirSync, writeFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { artFiles } from "./files.ts";
import { displayFonts } from "./font.ts";

const ASSETS = new URL("../../assets/", import.meta.url);

const kilobytes = (bytes: number): string => `${(bytes / 1000).toFixed(1).padStart(6)} kB`;

for (const [path, text] of artFiles()) {
  const file = new URL(path, ASSETS);
  mkdirSync(new URL(".", file), { recursive: true });
  writeFileSync(file, text);
  console.log(path.padEnd(28), kilobytes(Buffer.byteLength(text)), kilobytes(gzipSync(text).length), "gzipped");
}

for (const [path, font] of await displayFonts()) writeFileSync(new URL(path, ASSETS), font);

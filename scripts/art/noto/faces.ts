// Turns a list of Noto Emoji icons into faces.
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import type { FaceArt } from "../../../src/model/faces.ts";
import { svgDocument } from "../svg.ts";
import { enlarged } from "./enlarge.ts";
import { repainted } from "./repaints.ts";

type IconSet = Readonly<{ width: number; icons: Readonly<Record<string, { body: string } | undefined>> }>;

// Icons are 128 units wide. Half as much again, in whole units, is true to half a pixel on a Classic board at 4K.
const ENLARGEMENT = 1.5;

// Read, not imported: the type checker would otherwise parse 25 MB of JSON.
const noto: IconSet = JSON.parse(
  readFileSync(createRequire(import.meta.url).resolve("@iconify-json/noto/icons.json"), "utf8"),
);

export function notoFaces(ids: readonly string[]): FaceArt[] {
  return ids.map((id) => {
    const icon = noto.icons[id];
    if (!icon) throw new Error(`Noto Emoji has no icon "${id}".`);
    const side = noto.width * ENLARGEMENT;
    return { id, svg: svgDocument(side, side, 0, enlarged(repainted(id, icon.body), ENLARGEMENT)) };
  });
}

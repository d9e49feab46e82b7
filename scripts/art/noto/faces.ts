// Turns a list of Noto Emoji icons into faces.
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import type { FaceArt } from "../../../src/model/faces.ts";
import { type FaceLabel, labelledFace } from "../label.ts";
import { svgDocument } from "../svg.ts";

type IconSet = Readonly<{ width: number; icons: Readonly<Record<string, { body: string } | undefined>> }>;

// Icons are 128 units wide, so a tenth of a unit is a third of a pixel at 400 px. Whole units distort them.
const DECIMALS = 1;

// Read, not imported: the type checker would otherwise parse 25 MB of JSON.
const noto: IconSet = JSON.parse(
  readFileSync(createRequire(import.meta.url).resolve("@iconify-json/noto/icons.json"), "utf8"),
);

export function notoFaces(labels: readonly FaceLabel[]): FaceArt[] {
  return labels.map((label) => {
    const [id] = label;
    const icon = noto.icons[id];
    if (!icon) throw new Error(`Noto Emoji has no icon "${id}".`);
    return labelledFace(label, svgDocument(noto.width, noto.width, DECIMALS, icon.body));
  });
}

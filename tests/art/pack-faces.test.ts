import { optimize } from "svgo";
import { expect, test } from "vitest";
import { mahjongFaces } from "../../scripts/art/mahjong/faces.ts";
import { ANIMALS } from "../../scripts/art/noto/animals.ts";
import { notoFaces } from "../../scripts/art/noto/faces.ts";
import { packFaces } from "../../scripts/art/pack-faces.ts";
import { unpackFaces } from "../../src/content/packed-faces.ts";

const throughFile = (faces) => unpackFaces(JSON.parse(JSON.stringify(packFaces(faces))));

test("implied commands are written out, large numbers survive, and a path with decimals is left alone", () => {
  const svg = '<path id="a" d="M1 2 3 4c0-1 2 3-400 900 1 1 2 2 3 3z"/><path d="m.5 1h2"/><path d="m0 0v-29"/>';
  expect(throughFile([{ id: "x", svg }])).toEqual([
    {
      id: "x",
      svg: '<path id="a" d="M1 2L3 4c0 -1 2 3 -400 900c1 1 2 2 3 3z"/><path d="m.5 1h2"/><path d="m0 0v-29"/>',
    },
  ]);
});

test("packing changes no face, as SVGO reads it", () => {
  const faces = [...notoFaces(ANIMALS), ...mahjongFaces()];
  const rewritten = ({ svg }) => optimize(svg, { plugins: ["convertPathData"] }).data;
  expect(throughFile(faces).map(rewritten)).toEqual(faces.map(rewritten));
});

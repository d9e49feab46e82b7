// Every piece of music, by the name that modes and screens use.
import type { PieceName } from "../../model/preferences.ts";
import { blossom } from "./blossom.ts";
import { carousel } from "./carousel.ts";
import { easy } from "./easy.ts";
import { festival } from "./festival.ts";
import { gorge } from "./gorge.ts";
import { hard } from "./hard.ts";
import { lanternlight } from "./lanternlight.ts";
import { marathon } from "./marathon.ts";
import { menu } from "./menu.ts";
import { mist } from "./mist.ts";
import { normal } from "./normal.ts";
import type { Piece } from "./piece.ts";
import { rush } from "./rush.ts";
import { snow } from "./snow.ts";
import { stillWater } from "./stillWater.ts";
import { versus } from "./versus.ts";
import { zen } from "./zen.ts";

export const PIECES: Readonly<Record<PieceName, Piece>> = {
  menu,
  easy,
  normal,
  hard,
  zen,
  marathon,
  rush,
  versus,
  blossom,
  gorge,
  snow,
  mist,
  festival,
  stillWater,
  lanternlight,
  carousel,
};

// Every piece of music, by the name that modes and screens use.
import type { PieceName } from "../../model/preferences.ts";
import { easy } from "./easy.ts";
import { hard } from "./hard.ts";
import { menu } from "./menu.ts";
import { normal } from "./normal.ts";
import type { Piece } from "./piece.ts";
import { zen } from "./zen.ts";

export const PIECES: Readonly<Record<PieceName, Piece>> = { menu, easy, normal, hard, zen };

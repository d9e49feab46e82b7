// Builds the instances of the two tile passes: walls, tiles with their highlights, and pairs that are vanishing.
import { centreOf } from "../../layout/camera.ts";
import { type Pose, poseOf, spring } from "../../layout/motion.ts";
import type { Cell, Movement, Piece, TileView } from "../../model/view.ts";
import { GOLD, HINT, RED, type Rgb, rgb } from "../colours.ts";
import { ramp } from "../easing.ts";
import type { InstanceList } from "../instance-list.ts";
import { BLANK_SLOTS } from "./atlas.ts";
import type { BoardScene } from "./board-scene.ts";
import type { Hover } from "./hover.ts";

/** Until the pictures are ready, tiles are drawn face down. Until the cache is, they are all shaded. */
export type TileTextures = Readonly<{ picturesReady: boolean; cacheReady: boolean }>;

type TileLists = Readonly<{ cachedTiles: InstanceList; shadedTiles: InstanceList }>;

const VANISH_MS = 240;
export const PRESS_MS = 150;
/** Plain gold would hardly show on ivory. */
const SHINE = rgb(0xff9a00);
const GHOST_OPACITY = 0.66;

/** `cover` is ice from 0 to 1, or a veil from 0 to -1. `vanishMs` is the time since the tile was removed. */
type Look = { slot: number; cover: number; selected: number; hover: number; dim: number; vanishMs: number | null };
/** `frost` fades from 1 to 0 after the ice on a tile has broken. A glow that pulses has done so for `pulseMs`. */
type Highlight = { colour: Rgb; glow: number; pulseMs: number | null; shake: number; frost: number };

const plainLook = (slot: number): Look => ({ slot, cover: 0, selected: 0, hover: 0, dim: 0, vanishMs: null });
const UNLIT: Highlight = { colour: GOLD, glow: 0, pulseMs: null, shake: 0, frost: 0 };
const VANISHING: Highlight = { ...UNLIT, glow: 1 };

/** How much of a tile its veil covers, from 0 to 1, while the player is allowed to see its face. */
function veilOf({ veiled, selectedAtMs, glimpseEndsMs }: TileView, nowMs: number): number {
  if (!veiled) return 0;
  const drawn =
    selectedAtMs !== null ? 1 - ramp(nowMs - selectedAtMs, -40, 90) : ramp(nowMs - (glimpseEndsMs ?? nowMs), -200, 0);
  return 0.13 + 0.87 * drawn;
}

/** Most moving tiles have one slide and nothing else. The shaders animate that, so that their board need not be rebuilt. */
export function loneSlideOf({ movements }: Piece): Movement | null {
  if (movements.length !== 1) return null;
  const [movement] = movements;
  // A tile in the player's hand has a slide that never starts, and a shader can't count on infinite ages.
  return movement.kind === "slide" && movement.startMs < Infinity ? movement : null;
}

function glowing(colour: Rgb, glow: number, pulseMs: number | null = null): Partial<Highlight> {
  return { colour, glow, pulseMs };
}

/** The highlights by cell index (row × columns + column), and how far the tiles without one are dimmed. */
function highlightsOf({ view, nowMs, reducedMotion }: BoardScene): { lit: Map<number, Highlight>; dim: number } {
  const lit = new Map<number, Highlight>();
  let dim = 0;
  function light(cells: readonly Cell[], change: Partial<Highlight>): void {
    for (const { row, col } of cells)
      lit.set(row * view.cols + col, { ...UNLIT, ...lit.get(row * view.cols + col), ...change });
  }
  for (const { kind, points, bornMs } of view.paths) {
    if (kind === "hint") light([points[0], points[points.length - 1]], glowing(HINT, 1, nowMs - bornMs));
  }
  for (const { kind, cells, bornMs, durationMs } of view.marks) {
    const age = nowMs - bornMs;
    const left = 1 - ramp(age - durationMs, -300, 0);
    if (kind === "shake")
      light(cells, reducedMotion ? glowing(RED, left) : { shake: Math.sin(age / 16) * 0.06 * left });
    else if (kind === "thaw") light(cells, { frost: 1 - ramp(age, 0, 260) });
    else if (kind === "shine") light(cells, glowing(SHINE, 1));
    else if (kind === "point") light(cells, glowing(HINT, 1, age));
    else light(cells, glowing(kind === "fence" ? RED : GOLD, left));
    if (kind === "spot") dim = 0.5 * left * ramp(age, -30, 120);
  }
  return { lit, dim };
}

/** A plain tile is copied from the tile cache. One with a glow, hover, ice or a lifted veil is shaded in full. */
export function putTiles(lists: TileLists, scene: BoardScene, hover: Hover, textures: TileTextures): void {
  const { view, camera, nowMs, reducedMotion, boardIndex } = scene;
  const { lit, dim } = highlightsOf(scene);
  const highlightAt = ({ row, col }: Cell): Highlight =>
    (lit.size > 0 && !scene.covered && lit.get(row * view.cols + col)) || UNLIT;
  const slotOf = (picture: number): number =>
    scene.covered || !textures.picturesReady ? BLANK_SLOTS.faceDown : picture;
  const icePickable = scene.hud.status.freeLink || scene.hud.status.bombArmed;
  const boardOpacity = scene.ghost ? GHOST_OPACITY : 1;

  const poseFor = (piece: Piece): Pose =>
    poseOf(loneSlideOf(piece) ? { cell: piece.cell, movements: [] } : piece, nowMs, reducedMotion);

  function put(pose: Pose, slide: Movement | null, look: Look, { colour, glow, pulseMs, shake }: Highlight): void {
    const { x, y } = centreOf(camera, pose);
    const plain = textures.cacheReady && glow + look.hover === 0 && look.cover === 0;
    const list = plain ? lists.cachedTiles : lists.shadedTiles;
    const opacity = pose.opacity * boardOpacity;
    list.put(x + shake * camera.cell, y - Math.round(pose.lift * camera.cell), pose.scale * camera.cell, pose.spin);
    if (slide) {
      const start = centreOf(camera, { row: pose.row + slide.rows, col: pose.col + slide.cols });
      list.put(start.x - x, start.y - y, nowMs - slide.startMs, slide.durationMs);
    } else list.put(0, 0, 0, 0);
    if (plain) list.put(look.slot, opacity, look.dim, boardIndex);
    else {
      list
        .put(look.slot, opacity, pose.lift, look.cover)
        .put(look.selected, look.hover, look.dim, 0)
        .put(colour[0], colour[1], colour[2], glow)
        .put(
          boardIndex,
          look.vanishMs ?? pulseMs ?? 0,
          look.vanishMs === null ? 0 : VANISH_MS,
          Number(pulseMs !== null),
        );
    }
  }

  function putTile(tile: TileView): void {
    const pose = poseFor(tile);
    let highlight = highlightAt(tile.cell);
    const faceShown = tile.face !== null && !scene.covered;
    const iced = tile.frozen && !scene.goalLook?.isLocked(view, tile);
    const cover = iced ? 1 : faceShown ? highlight.frost || -veilOf(tile, nowMs) : 0;
    const look = plainLook(slotOf(tile.face?.picture ?? BLANK_SLOTS.veiled));
    look.cover = cover;
    if (!tile.frozen || icePickable) look.hover = hover.at(tile.cell);
    if (highlight.glow === 0) look.dim = scene.hud.status.outcome === "lost" ? 0.4 : dim;
    if (tile.selectedAtMs !== null) {
      const pressed = reducedMotion ? 1 : spring(ramp(nowMs - tile.selectedAtMs, 0, PRESS_MS), 3);
      pose.lift += 0.07 * pressed;
      pose.scale *= 0.9 + 0.1 * pressed;
      look.selected = 1;
      highlight = { ...highlight, ...glowing(RED, 1) };
    } else pose.lift += 0.035 * look.hover;
    put(pose, loneSlideOf(tile), look, highlight);
  }

  const lanterns = scene.goalLook?.lanternsIn(view);
  for (const wall of view.walls.filter((piece) => !lanterns?.includes(piece)))
    put(poseFor(wall), loneSlideOf(wall), plainLook(BLANK_SLOTS.wall), highlightAt(wall.cell));
  // The selected tile is drawn last, so that it lies over its neighbours.
  for (const tile of view.tiles) if (tile.selectedAtMs === null) putTile(tile);
  for (const tile of view.tiles) if (tile.selectedAtMs !== null) putTile(tile);

  for (const { from, to, pictures, bornMs } of view.hits) {
    if (nowMs >= bornMs + VANISH_MS || scene.covered) continue;
    for (const [end, cell] of [from, to].entries()) {
      const look = plainLook(slotOf(pictures[end]));
      look.vanishMs = nowMs - bornMs;
      put(poseFor({ cell, movements: [] }), null, look, VANISHING);
    }
  }
}

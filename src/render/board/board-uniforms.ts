// Writes the boards' part of the frame uniforms: where each board is, how old its instances are, and its waves.
import { ramp } from "../easing.ts";
import type { BoardFrame, Frame } from "../frame.ts";
import { type FrameUniforms, MAX_WAVES, SLOTS } from "../frame-uniforms.ts";
import type { BoardInstances } from "./board-instances.ts";
import type { BoardScene } from "./board-scene.ts";
import { hitStyleOf } from "./tiers.ts";

const SHAKE_MS = 220;

/** How far the recent hits shake the board, in device pixels. */
function shakeOf({ view, nowMs, covered }: BoardFrame, { reducedMotion, miniature, camera }: BoardScene): number {
  if (reducedMotion || covered) return 0;
  let shake = 0;
  for (const hit of view.hits) {
    if (nowMs < hit.bornMs + SHAKE_MS)
      shake = Math.max(shake, hitStyleOf(hit, miniature).shake * (1 - ramp(nowMs - hit.bornMs, 0, SHAKE_MS)));
  }
  return shake * camera.cell;
}

/** Call in every frame, after the instances have been updated. */
export function setBoardUniforms(uniforms: FrameUniforms, frame: Frame, boards: readonly BoardInstances[]): void {
  const { pixelRatio } = frame.settings;
  let firstWave = 0;
  for (let index = 0; index < boards.length; index++) {
    const board = frame.boards[index];
    const { camera, nowMs } = board;
    const { scene, liftingWaves } = boards[index];
    const shake = shakeOf(board, scene);
    const x = Math.round(camera.x * pixelRatio + (shake && shake * Math.sin(nowMs / 13)));
    const y = Math.round(camera.y * pixelRatio + (shake && shake * Math.cos(nowMs / 17)));
    const endWave = Math.min(MAX_WAVES, firstWave + liftingWaves.length);
    uniforms.set(SLOTS.boardPlaces + index, x, y, scene.camera.cell, nowMs - scene.nowMs);
    uniforms.set(SLOTS.boardEffects + index, board.hud.combo.gauge, firstWave, endWave, 0);
    firstWave = endWave;
  }
}

/**
 * Call when a board's instances have been rebuilt. The waves are stored in board order, so if there are too many, it is
 * the later boards that lose theirs.
 */
export function setWaveUniforms(uniforms: FrameUniforms, boards: readonly BoardInstances[]): void {
  const waves = boards.flatMap((board) => board.liftingWaves).slice(0, MAX_WAVES);
  for (const [index, { centre, ageMs, durationMs, reach, lift }] of waves.entries()) {
    uniforms.set(SLOTS.waves + 2 * index, centre.x, centre.y, ageMs, durationMs);
    uniforms.set(SLOTS.waves + 2 * index + 1, reach, lift, 0, 0);
  }
}

// Each texture has a unit of its own and stays bound to it, so that no frame spends time on binding.

/** Unit 0 stays active, for twgl to bind whatever it is making or filling. */
export const TEXTURE_UNITS = { u_atlas: 1, u_stamps: 2, u_sky: 3, u_painting: 4, u_kept: 5 } as const;

export type Sampler = keyof typeof TEXTURE_UNITS;

/** LINEAR or NEAREST, and CLAMP_TO_EDGE, as numbers: a browser without WebGL must still load this module. */
export const SMOOTH = { minMag: 0x2601, wrap: 0x812f };
export const EXACT = { minMag: 0x2600, wrap: 0x812f };

export function bindToSampler(gl: WebGL2RenderingContext, sampler: Sampler, texture: WebGLTexture): void {
  gl.activeTexture(gl.TEXTURE0 + TEXTURE_UNITS[sampler]);
  gl.bindTexture(gl.TEXTURE_2D, texture);
  gl.activeTexture(gl.TEXTURE0);
}

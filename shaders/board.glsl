// For the vertex shaders that draw boards. src/render/pass.ts puts it before every vertex shader.
// Every instance carries the index of its board, and its position in pixels from the corner of that board's grid.

// 1 if the player has asked for reduced motion, or else 0.
uniform float u_reducedMotion;

// In cells: how far to either side of its crest a wave lifts tiles, and how far the crest trails the wave's edge.
const float LIFT_RANGE = 1.2, CREST_LAG = 0.3;

vec4 boardToClip(float board, vec2 pixel) {
  return toClip(u_boardPlaces[int(board)].xy + pixel);
}

float cellSize(float board) {
  return u_boardPlaces[int(board)].z;
}

// An instance stores the age that it had when it was built. This gives its age in the current frame.
float ageNow(float board, float storedAgeMs) {
  return storedAgeMs + u_boardPlaces[int(board)].w;
}

// Rises from 0 to 1 as the age goes from `fromMs` to `toMs`.
float progressAt(float ageMs, float fromMs, float toMs) {
  return clamp((ageMs - fromMs) / (toMs - fromMs), 0.0, 1.0);
}

float easeOut(float progress) {
  float rest = 1.0 - progress;
  return 1.0 - rest * rest * rest;
}

// How far a sliding tile still is from its place, in pixels. `slide` holds how far it was at first, and the slide's age
// and duration. This is the curve of src/layout/motion.ts, which finds the tile under a finger.
vec2 leftToSlide(float board, vec4 slide) {
  if (slide.w == 0.0) return vec2(0.0);
  float rest = progressAt(ageNow(board, slide.z), 0.0, slide.w) - 1.0;
  float bounce = 1.6 / sqrt(max(1.0, length(slide.xy) / cellSize(board)));
  return -slide.xy * rest * rest * ((bounce + 1.0) * rest + bounce);
}

// A wave's radius in cells (x), and its strength from 0 to 1 (y).
vec2 waveAt(float ageMs, float durationMs, float reach) {
  float spread = progressAt(ageMs, 40.0, durationMs);
  return vec2(0.3 + reach * (spread + easeOut(spread)) * 0.5, spread > 0.0 ? 1.0 - spread : 0.0);
}

// A tile's centre after its board's waves have lifted it. The lift is rounded to whole pixels to keep the face sharp.
vec2 liftedByWaves(float board, vec2 centre) {
  float lift = 0.0, cell = cellSize(board), elapsedMs = ageNow(board, 0.0);
  ivec2 range = ivec2(u_boardEffects[int(board)].yz);
  for (int index = range.x; index < range.y; index++) {
    vec4 source = u_waves[2 * index], size = u_waves[2 * index + 1];
    vec2 wave = waveAt(source.z + elapsedMs, source.w, size.x);
    float fromCrest = abs(wave.x - CREST_LAG - distance(centre, source.xy) / max(cell, 1.0));
    lift = max(lift, size.y * wave.y * fade(0.0, LIFT_RANGE, fromCrest));
  }
  return centre - vec2(0.0, round(lift * cell));
}

// What the boards' vertex shaders share. A record's pixels count from the corner of its seat's grid.
// 1 for reduced motion.
uniform float u_reducedMotion;

// In cells: how far before and behind its crest a wave lifts tiles, and how far the crest trails its edge.
const float SWELL_REACH = 1.2, CREST_LAG = 0.3;

vec4 onBoard(float seat, vec2 pixel) {
  return toClip(u_boards[int(seat)].xy + pixel);
}

float cellOf(float seat) {
  return u_boards[int(seat)].z;
}

// Of a record with this age: 0 up to `fromMs`, 1 from `toMs` on.
float aged(float ageMs, float fromMs, float toMs) {
  return clamp((ageMs + u_elapsedMs - fromMs) / (toMs - fromMs), 0.0, 1.0);
}

float easeOut(float progress) {
  float rest = 1.0 - progress;
  return 1.0 - rest * rest * rest;
}

// A wave's radius in cells, and its strength.
vec2 waveAt(float ageMs, float durationMs, float reach) {
  float spread = aged(ageMs, 40.0, durationMs);
  return vec2(0.3 + reach * (spread + easeOut(spread)) * 0.5, spread > 0.0 ? 1.0 - spread : 0.0);
}

// Where the waves lift a tile to. Whole pixels keep its face sharp.
vec2 swollen(float seat, vec2 centre) {
  float lift = 0.0, cell = cellOf(seat);
  for (int index = 0; index < int(u_waveCount); index++) {
    vec4 birth = u_waves[2 * index], size = u_waves[2 * index + 1];
    vec2 wave = waveAt(birth.z, birth.w, size.y);
    float off = abs(wave.x - CREST_LAG - distance(centre, birth.xy) / max(cell, 1.0));
    if (size.x == seat) lift = max(lift, size.z * wave.y * fade(0.0, SWELL_REACH, off));
  }
  return centre - vec2(0.0, round(lift * cell));
}

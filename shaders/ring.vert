// One ring per instance: a band of colour that runs round a box with rounded corners. A box of size zero gives a
// circle. Only the band itself is rasterised, so even a wave across the whole screen shades few pixels.

// The box's centre and half-size, in pixels.
in vec4 a_box;
// The distances from the box at which the ring is faint (x) and at full strength (y), and 1 if it fades between them
// (z). For a wave, y is its reach in cells and x is unused.
in vec4 a_ring;
in vec4 a_colour;
// The board index, the kind of ring, and a wave's age and duration in milliseconds.
in vec4 a_life;

// The distances to the ring's two edges, in pixels.
out vec2 v_edges;
// v_lit falls through 1 and 0 where the lit part of a gauge ends.
out float v_strength, v_lit;
flat out vec4 v_colour;

// This must match STEPS_PER_CORNER in src/render/board/rings.ts. Two of the steps go along the straight side, and the
// rest round the arc.
const int STEPS = 20;
const float GAUGE = 1.0, WAVE = 2.0;
// The part of a glow that is fainter than this is left out.
const float MIN_VISIBLE = 1.5 / 255.0;
// A glow's alpha is this fraction of its strength. It must match putRing in rings.ts.
const float GLOW_ALPHA = 0.4;

void main() {
  vec2 radii = a_ring.xy;
  v_colour = a_colour;
  if (a_life.y == WAVE) {
    vec2 wave = waveAt(ageNow(a_life.x, a_life.z), a_life.w, a_ring.y);
    radii = vec2(wave.x - min(wave.x * 0.35, 1.3), wave.x) * cellSize(a_life.x);
    v_colour *= wave.y;
  }

  int stepIndex = gl_VertexID / 2 % (4 * STEPS);
  float quarter = float(stepIndex / STEPS), arc = float(stepIndex % STEPS) / float(STEPS - 2);
  vec2 outward = rotate(vec2(1.0, 0.0), (quarter + min(arc, 1.0)) * TAU / 4.0);
  vec2 pivot = (arc > 1.0 ? round(outward) : sign(rotate(vec2(1.0), quarter * TAU / 4.0))) * a_box.zw;
  bool faint = gl_VertexID % 2 == 1;
  float trimmed = pow(MIN_VISIBLE / max(v_colour.a / GLOW_ALPHA, MIN_VISIBLE), 1.0 / 3.0) * a_ring.z;
  float faintRadius = mix(radii.x, radii.y, trimmed);
  // A negative radius fills the box.
  vec2 point = faint && radii.x < 0.0 ? vec2(0.0) : pivot + outward * (faint ? faintRadius : radii.y);
  float width = radii.x < 0.0 ? 1e4 : abs(faintRadius - radii.y);
  v_edges = faint ? vec2(width, 0.0) : vec2(0.0, width);
  v_strength = faint ? 1.0 - a_ring.z + trimmed : 1.0;

  // `around` runs evenly along the sides of the box, from 0 at the middle of the top to 1 at the middle of the bottom.
  vec2 bearing = (pivot + outward * radii.y) / (a_box.zw + radii.y);
  vec2 square = bearing / max(abs(bearing.x), abs(bearing.y));
  float around = (2.0 + square.y + sign(square.y) * (1.0 - abs(square.x))) / 4.0;
  v_lit = ((a_life.y == GAUGE ? u_boardEffects[int(a_life.x)].x : 1.0) * 1.02 - around) * 50.0;
  gl_Position = boardToClip(a_life.x, a_box.xy + point);
}

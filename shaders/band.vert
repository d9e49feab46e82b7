#version 300 es
// One band per instance, round a box with rounded corners. A circle is a box that is all corner.
#include common.glsl
#include moment.glsl
#include board.glsl

// Only the band itself is covered, so a wave across the whole screen shades few pixels.
// Centre, and the half-size of the box without its corners.
in vec4 a_box;
// The radii where it is faint and where it is full, and 1 if it fades between them. A wave has only its reach, in cells.
in vec4 a_band;
in vec4 a_colour;
// Seat, kind, and a wave's age and duration.
in vec4 a_life;

// In pixels from its two edges.
out vec2 v_edges;
// v_lit passes from 1 to 0 where the lit part ends.
out float v_strength, v_lit;
flat out vec4 v_colour;

// As STEPS_PER_CORNER in src/render/board/ground.ts: the arc's steps, and two for the halves of the straight side.
const int STEPS = 20;
const float GAUGE = 1.0, WAVE = 2.0;
// The part of a glow that is fainter than this is left out.
const float UNSEEN = 1.5 / 255.0;
// As in ground.ts: a glow's alpha is this part of its strength.
const float GLOW_COVER = 0.4;

void main() {
  vec2 radii = a_band.xy;
  v_colour = a_colour;
  if (a_life.y == WAVE) {
    vec2 wave = waveAt(a_life.z, a_life.w, a_band.y);
    radii = vec2(wave.x - min(wave.x * 0.35, 1.3), wave.x) * cellOf(a_life.x);
    v_colour *= wave.y;
  }

  int station = gl_VertexID / 2 % (4 * STEPS);
  float quarter = float(station / STEPS), arc = float(station % STEPS) / float(STEPS - 2);
  vec2 outward = rotate(vec2(1.0, 0.0), (quarter + min(arc, 1.0)) * TAU / 4.0);
  vec2 pivot = (arc > 1.0 ? round(outward) : sign(rotate(vec2(1.0), quarter * TAU / 4.0))) * a_box.zw;
  bool faint = gl_VertexID % 2 == 1;
  float unseen = pow(UNSEEN / max(v_colour.a / GLOW_COVER, UNSEEN), 1.0 / 3.0) * a_band.z;
  float faintRadius = mix(radii.x, radii.y, unseen);
  // A negative radius fills the box.
  vec2 point = faint && radii.x < 0.0 ? vec2(0.0) : pivot + outward * (faint ? faintRadius : radii.y);
  float width = radii.x < 0.0 ? 1e4 : abs(faintRadius - radii.y);
  v_edges = faint ? vec2(width, 0.0) : vec2(0.0, width);
  v_strength = faint ? 1.0 - a_band.z + unseen : 1.0;

  // From 0 at the top to 1 at the bottom, evenly along a box's sides.
  vec2 bearing = (pivot + outward * radii.y) / (a_box.zw + radii.y);
  vec2 square = bearing / max(abs(bearing.x), abs(bearing.y));
  float around = (2.0 + square.y + sign(square.y) * (1.0 - abs(square.x))) / 4.0;
  v_lit = ((a_life.y == GAUGE ? u_boards[int(a_life.x)].w : 1.0) * 1.02 - around) * 50.0;
  gl_Position = onBoard(a_life.x, a_box.xy + point);
}

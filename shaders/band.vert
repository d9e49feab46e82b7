// One band per instance, round a box with rounded corners. A circle is a box that is all corner.
// Only the band itself is covered, so a wave across the whole screen shades few pixels.
// Centre, and the half-size of the box without its corners.
in vec4 a_box;
// The radii where it is faint and where it is full, how fast it fades between them, and how much of it is lit.
in vec4 a_band;
in vec4 a_colour;

// In pixels from its two edges.
out vec2 v_edges;
// v_lit passes from 1 to 0 where the lit part ends.
out float v_strength, v_lit;
flat out vec4 v_colour;

// As STEPS_PER_CORNER in src/render/board/ground.ts: the arc's steps, and two for the halves of the straight side.
const int STEPS = 20;
// The faintest part of a glow adds about one level of 255, and is left out.
const float UNSEEN = 0.18;

void main() {
  vec2 corner = triangleCorner(gl_VertexID % 6);
  int station = (gl_VertexID / 6 + int(corner.x > 0.0)) % (4 * STEPS);
  float quarter = float(station / STEPS), arc = float(station % STEPS) / float(STEPS - 2);
  vec2 outward = rotate(vec2(1.0, 0.0), (quarter + min(arc, 1.0)) * TAU / 4.0);
  vec2 pivot = (arc > 1.0 ? round(outward) : sign(rotate(vec2(1.0), quarter * TAU / 4.0))) * a_box.zw;
  bool faint = corner.y > 0.0;
  float unseen = UNSEEN * a_band.z, faintRadius = mix(a_band.x, a_band.y, unseen);
  // A negative radius fills the box.
  vec2 point = faint && a_band.x < 0.0 ? vec2(0.0) : pivot + outward * (faint ? faintRadius : a_band.y);
  float width = a_band.x < 0.0 ? 1e4 : abs(faintRadius - a_band.y);
  v_edges = faint ? vec2(width, 0.0) : vec2(0.0, width);
  v_strength = faint ? 1.0 - a_band.z + unseen : 1.0;

  // From 0 at the top to 1 at the bottom, evenly along a box's sides.
  vec2 bearing = (pivot + outward * a_band.y) / (a_box.zw + a_band.y);
  vec2 square = bearing / max(abs(bearing.x), abs(bearing.y));
  float around = (2.0 + square.y + sign(square.y) * (1.0 - abs(square.x))) / 4.0;
  v_lit = (a_band.w * 1.02 - around) * 50.0;
  v_colour = a_colour;
  gl_Position = toClip(a_box.xy + point);
}

// One band per instance, round a box with rounded corners. A circle is a box that is all corner.
// Only the band itself is covered, so a wave across the whole screen shades few pixels.
// Centre, and the half-size of the box without its corners.
in vec4 a_box;
// The radii where it is faint and where it is full, how fast it fades between them, and how much of it is lit.
in vec4 a_band;
in vec4 a_colour;

// In pixels from the full edge, and from 0 there to 1 at the faint edge.
out vec2 v_across;
out vec2 v_bearing;
flat out vec3 v_style;
flat out vec4 v_colour;

// As STEPS_PER_CORNER in src/render/board/ground.ts: the arc's steps, and one for the straight side.
const int STEPS = 20;

void main() {
  vec2 corner = triangleCorner(gl_VertexID % 6);
  int station = (gl_VertexID / 6 + int(corner.x > 0.0)) % (4 * STEPS);
  float quarter = float(station / STEPS);
  vec2 outward = rotate(vec2(1.0, 0.0), (quarter + float(station % STEPS) / float(STEPS - 1)) * TAU / 4.0);
  vec2 pivot = sign(rotate(vec2(1.0), quarter * TAU / 4.0)) * a_box.zw;
  bool faint = corner.y > 0.0;
  // A negative radius fills the box.
  vec2 point = faint && a_band.x < 0.0 ? vec2(0.0) : pivot + outward * (faint ? a_band.x : a_band.y);
  float width = a_band.x < 0.0 ? 1e4 : abs(a_band.x - a_band.y);
  v_across = faint ? vec2(width, 1.0) : vec2(0.0);
  v_bearing = point / (a_box.zw + a_band.y);
  v_style = vec3(width, a_band.zw);
  v_colour = a_colour;
  gl_Position = toClip(a_box.xy + point);
}

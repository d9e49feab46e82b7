// One flat shape per instance.

// The centre and half-size in pixels, and a digit's offset from the middle of its number, in half-sizes.
in vec4 a_box;
// The shape (x), a value that depends on it (y), the board index (z) and the age in milliseconds (w). The value is a
// glyph's atlas slot, 1 for a badge that is crossed out, a cursor's cell size in pixels, the phase of a
// lantern or a spark, 1 for a glow that adds light, or the opacity of a casing's inside.
in vec4 a_shape;
in vec4 a_colour;

// In pixels from the centre.
out vec2 v_point;
flat out vec2 v_half;
// v_shape.w is the age in seconds.
flat out vec4 v_shape, v_colour;

// These numbers must match SHAPES in src/render/board/sprites.ts.
const float SCORE = 0.0, CURSOR = 3.0, CROSSHAIR = 4.0;

void main() {
  vec2 centre = a_box.xy;
  v_half = a_box.zz;
  v_shape = a_shape;
  v_colour = a_colour;
  // A score pops up, rises and fades.
  if (a_shape.x == SCORE) {
    float ageMs = ageNow(a_shape.z, a_shape.w);
    float rest = (progressAt(ageMs, 0.0, 220.0) - 1.0) * (1.0 - u_reducedMotion);
    v_half *= 1.0 + rest * rest * (4.0 * rest + 3.0);
    centre += vec2(a_box.w * v_half.x, -0.5 * cellSize(a_shape.z) * easeOut(progressAt(ageMs, 60.0, 950.0)) * (1.0 - u_reducedMotion));
    v_colour.a = 1.0 - progressAt(ageMs, 650.0, 950.0);
  } else if (a_shape.x != CURSOR && a_shape.x != CROSSHAIR) {
    // A mark on a tile rides the waves with it.
    centre = liftedByWaves(a_shape.z, centre);
  }
  // Reduced motion stops the shapes that move by themselves.
  v_shape.w = ageNow(a_shape.z, a_shape.w) / 1000.0 * (1.0 - u_reducedMotion);
  v_point = quadCorner(gl_VertexID) * v_half;
  gl_Position = boardToClip(a_shape.z, centre + v_point);
}

// One fully shaded tile or wall per instance.

// The tile's centre and side in pixels, and its rotation in radians.
in vec4 a_pose;
// For leftToSlide in board.glsl, or all 0.
in vec4 a_slide;
// The atlas slot, opacity, lift in cells, and what covers the face:
// ice from 0 to 1, or a veil drawn down from 0 to -1.
in vec4 a_body;
// The strength of selection, hover and dimming, each from 0 to 1.
in vec4 a_state;
// The colour and strength of a highlight.
in vec4 a_glow;
// The board index, an age in milliseconds, the time that a removed tile takes to vanish, and 1 if the highlight pulses.
// The age is that of the removal or of the pulse.
in vec4 a_life;

// In cells from the tile's centre.
out vec2 v_point;
// v_state.w is the strength of the flash as the tile vanishes.
flat out vec4 v_body, v_state, v_glow;
flat out float v_pixel;

// In cells from the tile's centre to the end of its shadow, and of its glow.
const float SHADOW_REACH = 0.56, GLOW_REACH = 0.7;

void main() {
  bool linked = a_life.z > 0.0;
  // A removed tile grows, flashes and then shrinks away.
  float gone = linked ? progressAt(ageNow(a_life.x, a_life.y), 0.0, a_life.z) : 0.0, moved = gone * (1.0 - u_reducedMotion);
  float shrunk = max(0.0, moved - 0.4) / 0.6;
  float side = a_pose.z * (1.0 + 0.18 * easeOut(min(1.0, moved / 0.4)) - 0.9 * shrunk * shrunk);
  v_point = quadCorner(gl_VertexID) * (gone == 1.0 ? 0.0 : a_glow.a > 0.0 ? GLOW_REACH : SHADOW_REACH);
  v_body = a_body;
  v_body.y *= min(1.0, 2.0 - 2.0 * gone);
  v_state = vec4(a_state.xyz, 0.8 * moved);
  v_glow = a_glow;
  v_glow.a *= mix(1.0, 0.8 + 0.2 * cos(ageNow(a_life.x, a_life.y) / 130.0), a_life.w);
  v_pixel = 1.0 / side;
  vec2 centre = a_pose.xy + leftToSlide(a_life.x, a_slide);
  if (!linked && a_body.x != WALL) centre = liftedByWaves(a_life.x, centre);
  gl_Position = boardToClip(a_life.x, centre + rotate(v_point, a_pose.w) * side);
}

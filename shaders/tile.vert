#version 300 es
// One tile or wall per instance.
#include common.glsl
#include moment.glsl
#include atlas.glsl
#include board.glsl

// Centre, side in pixels, and spin.
in vec4 a_pose;
// Slot (or one of the kinds in atlas.glsl), opacity, lift in cells, and its cover:
// ice from 0 to 1, or a veil drawn down from 0 to -1.
in vec4 a_body;
// Selection, hover and dimming.
in vec4 a_state;
// The colour and strength of a highlight.
in vec4 a_glow;
// Seat, and for a tile that has been linked, its age and how long it takes to vanish.
in vec4 a_life;

// In cells from the tile's centre.
out vec2 v_point;
// The last of v_state is its flash.
flat out vec4 v_body, v_state, v_glow;
flat out float v_pixel;

// In cells from the tile's centre to the end of its shadow, and of its glow.
const float SHADOW_REACH = 0.56, GLOW_REACH = 0.7;

void main() {
  bool linked = a_life.z > 0.0;
  // It swells, flashes and shrinks away.
  float gone = linked ? aged(a_life.y, 0.0, a_life.z) : 0.0, moved = gone * (1.0 - u_reducedMotion);
  float shrunk = max(0.0, moved - 0.4) / 0.6;
  float side = a_pose.z * (1.0 + 0.18 * easeOut(min(1.0, moved / 0.4)) - 0.9 * shrunk * shrunk);
  v_point = quadCorner(gl_VertexID) * (gone == 1.0 ? 0.0 : a_glow.a > 0.0 ? GLOW_REACH : SHADOW_REACH);
  v_body = a_body;
  v_body.y *= min(1.0, 2.0 - 2.0 * gone);
  v_state = vec4(a_state.xyz, 0.8 * moved);
  v_glow = a_glow;
  v_pixel = 1.0 / side;
  vec2 centre = linked || a_body.x == WALL ? a_pose.xy : swollen(a_life.x, a_pose.xy);
  gl_Position = onBoard(a_life.x, centre + rotate(v_point, a_pose.w) * side);
}

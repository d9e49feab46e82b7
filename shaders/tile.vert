// One tile or wall per instance.
// Centre, side in pixels, and spin.
in vec4 a_pose;
// Slot (or one of the kinds in atlas.glsl), opacity, lift in cells, and its cover:
// ice from 0 to 1, or a veil drawn down from 0 to -1.
in vec4 a_body;
// Selection, hover, dimming and flash.
in vec4 a_state;
// The colour and strength of a highlight.
in vec4 a_glow;

// In cells from the tile's centre.
out vec2 v_point;
flat out vec4 v_body, v_state, v_glow;
flat out float v_pixel;

// In cells from the tile's centre to the end of its shadow, and of its glow.
const float SHADOW_REACH = 0.56, GLOW_REACH = 0.74;

void main() {
  float reach = a_glow.a > 0.0 ? GLOW_REACH : SHADOW_REACH;
  v_point = quadCorner(gl_VertexID) * reach;
  v_body = a_body;
  v_state = a_state;
  v_glow = a_glow;
  v_pixel = 1.0 / a_pose.z;
  gl_Position = toClip(a_pose.xy + rotate(v_point, a_pose.w) * a_pose.z);
}

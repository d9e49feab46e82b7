// One tile or wall per instance.
uniform float u_cell;

// Centre, scale and spin.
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

void main() {
  // Only a tile that glows needs room round it.
  float reach = a_glow.a > 0.0 ? 0.74 : 0.56;
  v_point = quadCorner(gl_VertexID) * reach;
  v_body = a_body;
  v_state = a_state;
  v_glow = a_glow;
  v_pixel = 1.0 / (u_cell * a_pose.z);
  vec2 centre = a_pose.xy - vec2(0.0, round(a_body.z * u_cell));
  gl_Position = toClip(centre + rotate(v_point, a_pose.w) * u_cell * a_pose.z);
}

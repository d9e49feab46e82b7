#version 300 es
// One plain tile per instance, copied from a sheet on which tile.frag has drawn each kind once.
#include common.glsl
#include moment.glsl
#include atlas.glsl
#include board.glsl

uniform float u_cell;
// The pitch of the sheet's slots, and its size, in texels.
uniform float u_stampSize;
uniform vec2 u_sheetSize;

// Centre, side in pixels, and spin.
in vec4 a_pose;
// Slot (or one of the kinds in atlas.glsl), opacity, dimming and seat.
in vec4 a_stamp;

out vec2 v_uv;
flat out float v_opacity, v_dim;

// In cells from its centre: how far the tile and its shadow reach to the left and top, and to the right and bottom.
const vec2 BEFORE = vec2(0.505, 0.475), AFTER = vec2(0.505, 0.545);

void main() {
  vec2 corner = quadCorner(gl_VertexID);
  // Out to whole pixels: a corner between them is snapped, which would shift the face off its texels.
  vec2 point = corner * (ceil((mix(BEFORE, AFTER, corner * 0.5 + 0.5) + 0.5) * u_cell + 0.5) / u_cell - 0.5);
  int slot = int(a_stamp.x) + BLANK_KINDS;
  vec2 uv = ((vec2(slot % u_slotsAcross, slot / u_slotsAcross) + 0.5) * u_stampSize + point * u_cell) / u_sheetSize;
  v_uv = vec2(uv.x, 1.0 - uv.y);
  v_opacity = a_stamp.y;
  v_dim = a_stamp.z;
  vec2 centre = a_stamp.x == WALL ? a_pose.xy : swollen(a_stamp.w, a_pose.xy);
  gl_Position = onBoard(a_stamp.w, centre + rotate(point, a_pose.w) * a_pose.z);
}

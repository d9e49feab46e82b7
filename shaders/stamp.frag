// A plain tile, copied from a sheet on which tile.frag has drawn each kind once.
uniform sampler2D u_stamps;
// The pitch of the sheet's slots, in texels.
uniform float u_cell, u_stampSize;

in vec2 v_point;
flat in vec4 v_body, v_state;
out vec4 o_colour;

void main() {
  int slot = int(v_body.x) + BLANK_KINDS;
  vec2 texel = (vec2(slot % u_slotsAcross, slot / u_slotsAcross) + 0.5) * u_stampSize + v_point * u_cell;
  vec2 uv = texel / vec2(textureSize(u_stamps, 0));
  vec4 tile = textureLod(u_stamps, vec2(uv.x, 1.0 - uv.y), 0.0);
  o_colour = vec4(mix(tile.rgb, DUSK * tile.a, v_state.z), tile.a) * v_body.y;
}

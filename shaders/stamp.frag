#version 300 es
// A stamp, dimmed and faded.
#include common.glsl

uniform sampler2D u_stamps;

in vec2 v_uv;
flat in float v_opacity, v_dim;
out vec4 o_colour;

void main() {
  vec4 tile = textureLod(u_stamps, v_uv, 0.0);
  o_colour = vec4(mix(tile.rgb, DUSK * tile.a, v_dim), tile.a) * v_opacity;
}

#version 300 es
// Shows the kept scenery.
#include common.glsl

uniform sampler2D u_kept;

in vec2 v_uv;
out vec4 o_colour;

void main() {
  o_colour = textureLod(u_kept, vec2(v_uv.x, 1.0 - v_uv.y), 0.0);
}

// Copies the cached background to the screen.

uniform sampler2D u_background;

in vec2 v_uv;
out vec4 o_colour;

void main() {
  o_colour = textureLod(u_background, vec2(v_uv.x, 1.0 - v_uv.y), 0.0);
}

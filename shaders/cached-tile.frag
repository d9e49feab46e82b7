// Copies a tile from the tile cache, and applies its dimming and opacity.

uniform sampler2D u_tileCache;

in vec2 v_uv;
flat in float v_opacity, v_dim;
out vec4 o_colour;

void main() {
  vec4 tile = textureLod(u_tileCache, v_uv, 0.0);
  o_colour = vec4(mix(tile.rgb, DIM_COLOUR * tile.a, v_dim), tile.a) * v_opacity;
}

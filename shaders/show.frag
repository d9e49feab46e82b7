// A picture from the Festival's sheet, in a warm glow, or its rippled reflection in the lake.

uniform sampler2D u_showSheet;

in vec2 v_point;
flat in vec4 v_picture, v_light;
out vec4 o_colour;

const vec2 SHEET_SQUARES = vec2(5.0, 2.0);
const vec3 GLOW = vec3(1.0, 0.5, 0.16);

void main() {
  float glow = fade(0.0, v_picture.w, length(v_point));
  vec4 picture = textureLod(u_showSheet, (v_picture.xy + (v_point * 0.5 + 0.5) * v_picture.z) / SHEET_SQUARES, 0.0);
  picture *= step(max(abs(v_point.x), abs(v_point.y)), 0.99) * (1.0 - v_light.w);
  picture.rgb = mix(picture.rgb, vec3(1.0, 0.97, 0.8) * picture.a, v_light.z);
  float ripples = 1.0 + v_light.w * 0.6 * sin(v_point.y * 22.0 + u_seconds * 2.0);
  o_colour = over(picture, vec4(GLOW * glow * glow * ripples * v_light.y, 0.0)) * v_light.x;
}

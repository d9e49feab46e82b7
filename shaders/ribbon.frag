// A ribbon of light: a white-hot core, a coloured body and a glow.

uniform float u_halfWidth;
// With an alpha of 1, a link is a picture that glows in this colour. src/render/board/looks.ts lays out the sheet.
uniform vec4 u_paintedRibbon;
uniform sampler2D u_looks;

in vec2 v_along;
flat in vec4 v_stroke, v_colour;
flat in float v_cell, v_isLink;
out vec4 o_colour;

void main() {
  float along = v_along.x, beads = v_stroke.w;
  float beyond = along - clamp(along, v_stroke.x, v_stroke.y);
  float away = length(vec2(beyond, v_along.y));
  float bulge = beads > 0.0 ? 0.75 + 0.45 * sin((along / beads - u_seconds * 1.4) * TAU) : 1.0;
  float width = max(v_stroke.z * bulge, 1.2 / v_cell);
  float body = coverage(away - width, 1.5 / v_cell);
  vec3 colour = mix(v_colour.rgb, vec3(1.0, 1.0, 0.94), fade(0.1, 0.75, away / width) * (beads > 0.0 ? 0.45 : 1.0));

  // Two strands wind round the ribbon, farther out the thicker it is.
  float winding = sin(along * 4.2 - u_seconds * 11.0) * width * 2.1;
  float strands = beads > 0.0 || beyond != 0.0 ? 0.0 : fade(0.0, max(0.022, 1.0 / v_cell), abs(abs(v_along.y) - abs(winding)));
  float glow = fade(0.0, u_halfWidth, away);
  glow *= glow * (0.45 + 3.5 * width);
  vec4 halo = vec4(v_colour.rgb, 0.55) * glow + vec4(1.0, 0.95, 0.8, 0.5) * strands * smoothstep(0.05, 0.09, width);
  o_colour = over(vec4(colour, 1.0) * body, halo) * v_colour.a;
  if (v_isLink * u_paintedRibbon.a == 0.0) return;

  vec2 point = v_along / (0.1 + 1.5 * width);
  vec4 picture = textureLod(u_looks, vec2(fract(point.x / 6.0 - u_seconds), 0.875 + point.y / 8.0), 0.0);
  o_colour = over(picture * step(abs(point.y), 1.0) * fade(0.0, 0.2, abs(beyond)), vec4(u_paintedRibbon.rgb, 0.55) * glow) * v_colour.a;
}

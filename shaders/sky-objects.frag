// Shades a paper lantern, the moon, or a speck, which is a star or a flake of snow, a petal or the like.

uniform sampler2D u_mountains;

in vec2 v_point;
flat in float v_pixel, v_strength, v_redness;
flat in vec4 v_speck;
out vec4 o_colour;

vec4 moon() {
  float craters = fade(0.1, 0.6, length(v_point + vec2(0.3, 0.25))) + 0.7 * fade(0.0, 0.4, length(v_point - vec2(0.35, 0.2)));
  vec2 uv = gl_FragCoord.xy / u_resolution;
  float clear = 1.0 - textureLod(u_mountains, vec2(uv.x, 1.0 - uv.y), 0.0).a;
  return vec4(vec3(1.0, 0.96, 0.85) - craters * vec3(0.09, 0.1, 0.08), 1.0) * coverage(length(v_point) - 1.0, 0.03) * clear;
}

void main() {
  if (v_pixel < 0.0) {
    o_colour = moon();
    return;
  }
  if (v_pixel == 0.0) {
    float petal = fade(-0.25, 0.0, abs(v_point.y) - (1.0 - v_point.x * v_point.x));
    o_colour = vec4(v_speck.rgb, 1.0 - 0.4 * v_speck.a) * mix(petal, fade(0.1, 1.0, length(v_point)), v_speck.a) * v_strength;
    return;
  }
  float taper = 0.86 - 0.16 * v_point.y;
  vec2 paper = vec2(v_point.x / taper, v_point.y);
  float body = coverage(roundedBox(paper, vec2(0.85, 1.0), paper.y < 0.0 ? 0.62 : 0.2), v_pixel * 1.4);
  float flame = fade(0.0, 1.7, length(paper - vec2(0.0, 0.8)));
  vec3 shade = mix(vec3(0.96, 0.5, 0.16), vec3(0.9, 0.25, 0.14), v_redness);
  vec3 colour = mix(shade, vec3(1.0, 0.95, 0.68), flame) * (0.95 + 0.05 * cos(paper.x * 9.0));
  float glow = fade(0.0, 3.6, length(v_point));
  glow *= glow * sqrt(glow) * 0.4;
  o_colour = over(vec4(colour, 1.0) * body, vec4(vec3(1.0, 0.52, 0.18) * glow, 0.0)) * v_strength;
}

// A spark of light, or a petal.

in vec2 v_point;
flat in vec4 v_colour;
flat in float v_isSpark;
out vec4 o_colour;

void main() {
  float glow = fade(0.0, 1.0, length(v_point));
  glow *= glow;
  float core = glow * glow;
  vec4 spark = vec4(v_colour.rgb * glow + 0.45 * core * core, glow * 0.75);
  float petal = fade(-0.2, 0.0, abs(v_point.y) - (1.0 - v_point.x * v_point.x));
  o_colour = mix(vec4(v_colour.rgb * (1.05 + 0.15 * v_point.y), 1.0) * petal, spark, v_isSpark) * v_colour.a;
}

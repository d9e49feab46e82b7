// A band of one colour. Where only a part is lit, that part is centred on the top.
in vec2 v_across, v_bearing;
flat in vec3 v_style;
flat in vec4 v_colour;
out vec4 o_colour;

void main() {
  float edges = clamp(min(v_across.x, v_style.x - v_across.x), 0.0, 1.0);
  float rest = 1.0 - v_across.y;
  // From 0 at the top to 1 at the bottom, evenly along a box's sides.
  vec2 square = v_bearing / max(max(abs(v_bearing.x), abs(v_bearing.y)), 0.001);
  float around = (2.0 + square.y + sign(square.y) * (1.0 - abs(square.x))) / 4.0;
  float lit = clamp((v_style.z * 1.02 - around) * 50.0, 0.0, 1.0);
  o_colour = v_colour * edges * lit * mix(1.0, rest * rest * rest, v_style.y);
}

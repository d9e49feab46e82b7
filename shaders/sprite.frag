// The shapes round the tiles. Their numbers are those of src/render/board/sprites.ts.
uniform float u_cell;

in vec2 v_point;
flat in vec2 v_half;
flat in vec4 v_shape, v_colour;
out vec4 o_colour;

// Smoked glass with a gilt edge. The combo gauge burns along that edge, and drains towards the top.
vec4 plate(float gauge, float padding, float blaze) {
  float edge = roundedBox(v_point, v_half - padding, u_cell * 0.3);
  vec4 glass = vec4(0.02, 0.025, 0.07, 1.0) * 0.4 * cover(edge, 1.0);
  if (edge < -padding) return glass;
  float line = max(1.0, u_cell * 0.012);
  vec4 gilt = vec4(GOLD, 1.0) * 0.4 * cover(abs(edge) - line * 0.5, 1.0);
  vec2 square = v_point / v_half;
  float lit = fade(gauge - 0.015, gauge, abs(atan(square.x, -square.y)) / TAU * 2.0 * 0.985) * step(0.001, gauge);
  float glow = pow(fade(0.0, padding, abs(edge)), 3.0) * (0.3 + 0.5 * blaze);
  float core = cover(abs(edge) - line * (1.2 + 1.8 * blaze), 1.0);
  vec4 flame = over(vec4(mix(v_colour.rgb, vec3(1.0), 0.35), 1.0) * core, vec4(v_colour.rgb, 0.3) * glow);
  return over(flame * lit, over(gilt, glass));
}

// Sharp outside, trailing off inside.
vec4 wave(float thickness) {
  float inside = v_half.x - 1.0 - length(v_point);
  float strength = cover(-inside, 2.0) * pow(fade(0.0, thickness, inside), 3.0);
  return vec4(mix(v_colour.rgb, vec3(1.0), strength * 0.5), 0.4) * strength;
}

vec4 badge(float crossed) {
  vec2 point = v_point / v_half;
  float pixel = 1.0 / v_half.x;
  vec2 arms = abs(rotate(point, TAU / 8.0));
  float mark = crossed * cover(max(min(arms.x, arms.y) - 0.12, max(arms.x, arms.y) - 0.52), pixel);
  float rim = cover(0.8 - length(point), pixel);
  return vec4(mix(v_colour.rgb, vec3(1.0), max(mark, rim)), 1.0) * cover(length(point) - 0.94, pixel);
}

// Four corner brackets, edged in black to show on ivory and on sky alike.
vec4 cursor() {
  float frame = abs(roundedBox(v_point, vec2(u_cell * 0.5), u_cell * 0.14)) - max(1.5, u_cell * 0.04);
  float brackets = max(frame, u_cell * 0.17 - min(abs(v_point.x), abs(v_point.y)));
  return vec4(v_colour.rgb * cover(brackets, 1.0), cover(brackets - max(1.5, u_cell * 0.025), 1.0));
}

void main() {
  switch (int(v_shape.x)) {
    case 0: o_colour = plate(v_shape.y, v_shape.z, v_shape.w); break;
    case 1: o_colour = wave(v_shape.y); break;
    case 2: o_colour = vec4(v_colour.rgb, 0.2) * pow(fade(0.0, 1.0, length(v_point / v_half)), 2.5); break;
    case 3: o_colour = picture(v_shape.y, v_point / v_half * 0.5 + 0.5) * vec4(v_colour.rgb, 1.0); break;
    case 4: o_colour = badge(v_shape.y); break;
    default: o_colour = cursor();
  }
  o_colour *= v_colour.a;
}

// The shapes drawn over the tiles. Their numbers must match SHAPES in src/render/board/sprites.ts.

in vec2 v_point;
flat in vec2 v_half;
flat in vec4 v_shape, v_colour;
out vec4 o_colour;

vec4 badge(float crossed) {
  vec2 point = v_point / v_half;
  float pixel = 1.0 / v_half.x;
  vec2 arms = abs(rotate(point, TAU / 8.0));
  float mark = crossed * coverage(max(min(arms.x, arms.y) - 0.12, max(arms.x, arms.y) - 0.52), pixel);
  float rim = coverage(0.8 - length(point), pixel);
  return vec4(mix(v_colour.rgb, vec3(1.0), max(mark, rim)), 1.0) * coverage(length(point) - 0.94, pixel);
}

// Four corner brackets, edged in black to show on ivory and on sky alike.
vec4 cursor(float cell) {
  // Lines are at least a pixel and a half wide, except on a cell so small that they would fill it.
  float thinnest = min(1.5, cell * 0.06);
  float frame = abs(roundedBox(v_point, vec2(cell * 0.5), cell * 0.14)) - max(thinnest, cell * 0.04);
  float brackets = max(frame, cell * 0.17 - min(abs(v_point.x), abs(v_point.y)));
  return vec4(v_colour.rgb * coverage(brackets, 1.0), coverage(brackets - max(thinnest, cell * 0.025), 1.0));
}

// Marks the cell that an armed bomb would hit.
vec4 crosshair(float cell) {
  float radius = length(v_point) / cell;
  float ticks = max(min(abs(v_point.x), abs(v_point.y)) / cell, abs(radius - 0.48) - 0.12);
  float lines = (min(abs(radius - 0.48), ticks) - 0.035) * cell;
  return vec4(mix(vec3(1.0), v_colour.rgb, coverage(lines, 1.0)), 1.0) * coverage(lines - max(1.0, cell * 0.02), 1.0);
}

// Lit paper over ribs, between two gilt caps and above a tassel. It swings from its top.
vec4 lantern(vec2 point, float pixel, float swing) {
  point = rotate(point + vec2(0.0, 0.8), 0.05 * swing) - vec2(0.0, 0.62);
  vec2 ball = point / vec2(0.78, 0.58);
  float across = ball.x / sqrt(max(1.0 - ball.y * ball.y, 0.01));
  float rib = fade(0.0, 0.09, abs(fract(asin(clamp(across, -1.0, 1.0)) * 2.2) - 0.5));
  vec3 paper = mix(vec3(0.78, 0.09, 0.08), vec3(1.0, 0.42, 0.13), fade(0.35, 1.05, length(ball)));
  paper = mix(mix(paper, vec3(1.0, 0.93, 0.6), fade(0.0, 0.72, length(ball - vec2(0.0, 0.12)))), GOLD, rib * 0.5);
  float caps = roundedBox(vec2(point.x, abs(point.y) - 0.58), vec2(0.3, 0.085), 0.04);
  float tassel = roundedBox(point - vec2(0.1 * swing * (point.y - 0.6), 0.86), vec2(0.3 * point.y - 0.17, 0.2), 0.03);
  vec3 gilt = GOLD * (0.85 + 0.15 * cos(point.x * (point.y > 0.68 ? 110.0 : 7.0)));
  return over(vec4(gilt, 1.0) * coverage(min(caps, tassel), pixel), vec4(paper, 1.0) * coverage((length(ball) - 1.0) * 0.6, pixel));
}

// A white-hot core with rays that turn.
vec4 spark(vec2 point, float turn) {
  float angle = atan(point.y, point.x);
  float heat = fade(0.0, 0.66 + 0.2 * sin(angle * 7.0 + turn * 5.0) + 0.14 * sin(angle * 11.0 - turn * 8.0), length(point));
  return vec4(1.0, 0.25 + 0.75 * heat, heat * heat * 0.8, 1.0) * min(1.0, heat * 2.5);
}

// A bevelled rim round a tile, and a tint over its face.
vec4 casing(vec2 point, float pixel, float tint) {
  float edge = roundedBox(point, vec2(0.95, 0.96), 0.24);
  vec3 rim = v_colour.rgb * (0.78 - 0.2 * point.y) + 0.3 * fade(0.0, 0.04, abs(edge + 0.06));
  return mix(vec4(rim, 1.0), vec4(v_colour.rgb * 0.7, 1.0) * tint, coverage(edge + 0.14, pixel)) * coverage(edge, pixel);
}

void main() {
  vec2 point = v_point / v_half;
  float pixel = 1.0 / v_half.x, phase = v_shape.y + v_shape.w;
  switch (int(v_shape.x)) {
    case 0:
    case 1: o_colour = filteredPicture(v_shape.y, point * 0.5 + 0.5, 0.5 * pixel) * vec4(v_colour.rgb, 1.0); break;
    case 2: o_colour = badge(v_shape.y); break;
    case 3: o_colour = cursor(v_shape.y); break;
    case 4: o_colour = crosshair(v_shape.y); break;
    case 5: o_colour = lantern(point, pixel, sin(phase * 1.7)); break;
    case 6: o_colour = vec4(v_colour.rgb, 1.0 - 0.8 * v_shape.y) * pow(fade(0.0, 1.0, length(point)), 1.5); break;
    case 7: o_colour = spark(point, phase); break;
    default: o_colour = casing(point, pixel, v_shape.y);
  }
  o_colour *= v_colour.a;
}

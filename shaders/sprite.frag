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

void main() {
  switch (int(v_shape.x)) {
    case 0:
    case 1: o_colour = filteredPicture(v_shape.y, v_point / v_half * 0.5 + 0.5, 0.5 / v_half.x) * vec4(v_colour.rgb, 1.0); break;
    case 2: o_colour = badge(v_shape.y); break;
    case 3: o_colour = cursor(v_shape.y); break;
    default: o_colour = crosshair(v_shape.y);
  }
  o_colour *= v_colour.a;
}

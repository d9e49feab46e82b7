// Shades a tile: an ivory face on a jade back, with a bevel and a soft shadow.

uniform vec3 u_tileBack;
// With u_paintedBack at 1, the back is a picture. src/render/board/looks.ts lays out the sheet.
uniform sampler2D u_looks;
uniform float u_paintedBack;
// The picture's top left corner and its side, in cells, chosen to put texels on pixels.
uniform vec3 u_pictureBox;

in vec2 v_point;
flat in vec4 v_body, v_state, v_glow;
flat in float v_pixel;
out vec4 o_colour;

const vec2 HALF = vec2(0.468, 0.43);
const float RADIUS = 0.115;
const vec3 RED = vec3(0.9, 0.1, 0.12);

float slab(float drop) {
  return roundedBox(v_point - vec2(0.0, drop), HALF, RADIUS);
}

vec3 tileBack(vec2 point) {
  if (u_paintedBack > 0.0) return textureLod(u_looks, clamp(point * 0.53 + 0.25, 0.01, 0.49), 0.0).rgb;
  float petals = abs(length(abs(point) - 0.17) - 0.17);
  float ring = abs(length(point) - 0.245);
  float carving = min(ring, max(petals, length(point) - 0.245));
  float border = abs(roundedBox(point, HALF - 0.07, 0.06));
  vec3 jade = u_tileBack * (1.0 - 0.35 * point.y);
  return mix(jade, jade * 1.25 + 0.12, coverage(min(carving, border + 0.004) - 0.012, v_pixel));
}

// Plum silk with a gold cloud scroll.
vec3 silkVeil(vec2 point) {
  float folds = 0.9 + 0.1 * sin(point.x * 22.0 + sin(point.y * 6.0) * 1.5);
  float radius = length(point);
  float scroll = abs(fract(radius / 0.105 - atan(point.y, point.x) / TAU) - 0.5) * 0.105;
  float thread = min(max(scroll, radius - 0.22), abs(roundedBox(point, HALF - 0.075, 0.06)) + 0.006);
  return mix(vec3(0.5, 0.13, 0.42) * folds * (1.0 - 0.4 * point.y), GOLD, coverage(thread - 0.015, v_pixel));
}

vec3 brickwork(vec2 point) {
  vec2 brick = point * vec2(2.1, 3.5) + 8.5;
  brick.x += 0.5 * floor(brick.y);
  float mortar = roundedBox((fract(brick) - 0.5) / vec2(2.1, 3.5), vec2(0.222, 0.127), 0.02);
  vec3 stone = vec3(0.33, 0.35, 0.41) * (0.85 + 0.3 * hash(int(brick.x), int(brick.y)).x - 0.15 * fract(brick.y));
  return mix(vec3(0.14, 0.15, 0.19), stone, coverage(mortar, v_pixel));
}

vec3 underIce(vec3 colour, vec2 point, float edge) {
  float slant = point.x + point.y;
  float gleam = coverage(abs(slant + 0.36) - 0.06, v_pixel) + coverage(abs(slant + 0.22) - 0.015, v_pixel);
  float frost = smoothstep(-0.11 - 0.025 * sin(point.x * 31.0) * sin(point.y * 27.0), 0.0, edge);
  colour = mix(colour * vec3(0.8, 0.93, 1.0), vec3(0.5, 0.8, 1.0), 0.22);
  return mix(colour, mix(vec3(1.0), vec3(0.42, 0.76, 1.0), frost), max(gleam * 0.55, frost * 0.9));
}

void main() {
  float slot = v_body.x, lift = v_body.z, ice = max(v_body.w, 0.0), veil = max(-v_body.w, 0.0), selected = v_state.x;
  vec2 point = v_point + vec2(0.0, 0.045);
  float top = slab(-0.045);

  vec3 ivory = mix(vec3(1.0, 0.985, 0.94), vec3(0.945, 0.91, 0.81), point.y + 0.5);
  ivory = mix(ivory, vec3(1.0, 1.0, 0.97), v_state.y * 0.8);
  ivory = mix(ivory, vec3(1.0, 0.88, 0.58), selected);
  vec3 silk = slot == VEILED || veil > 0.0 ? silkVeil(point) : ivory;
  vec3 face = slot == WALL ? brickwork(point) : slot == FACE_DOWN ? tileBack(point) : slot == VEILED ? silk : ivory;
  face = mix(face, v_glow.rgb, v_glow.a * (1.0 - selected) * 0.3);
  // The light comes from the top left.
  face += smoothstep(-0.05, 0.0, top) * clamp(dot(point, vec2(-0.12, -0.3)) - 0.03, -0.13, 0.07);
  if (slot >= 0.0) face = over(filteredPicture(slot, (v_point - u_pictureBox.xy) / u_pictureBox.z, v_pixel / u_pictureBox.z), vec4(face, 1.0)).rgb;
  if (ice > 0.0) face = mix(face, underIce(face, point, top), ice);
  // A lifted veil stays gathered at the top, to show that it will fall again.
  float hem = mix(-HALF.y, HALF.y + 0.03, veil) + 0.012 * sin(point.x * 22.0);
  if (veil > 0.0) face = mix(face, silk, coverage(point.y - hem, v_pixel));

  vec3 side = slot == WALL ? vec3(0.2, 0.21, 0.26) : slot == FACE_DOWN ? u_tileBack * 0.62 : vec3(0.8, 0.74, 0.6);
  vec3 back = slot == WALL ? vec3(0.15, 0.16, 0.2) : slot == FACE_DOWN ? vec3(0.86, 0.81, 0.68) : u_tileBack;
  back = mix(back, vec3(0.45, 0.72, 0.95), ice) * (1.0 - 0.45 * smoothstep(-0.03, 0.0, slab(0.045)));
  vec3 body = mix(mix(back, side, coverage(slab(-0.012), v_pixel)), face, coverage(top, v_pixel));

  float outline = roundedBox(v_point, HALF + vec2(0.0, 0.045), RADIUS);
  float border = 1.0 - coverage(outline + max(0.06, 2.0 * v_pixel), v_pixel);
  body = mix(body, mix(v_glow.rgb, RED, selected), border * max(selected, v_glow.a));
  body = mix(body, DIM_COLOUR, v_state.z);
  body = mix(body, vec3(1.0, 0.95, 0.75), v_state.w);

  float rise = min(lift, 0.08) * v_glow.a;
  float shadow = 0.42 * fade(-0.05, 0.045 + rise, slab(0.075 + rise));
  vec4 halo = vec4(v_glow.rgb, 0.5) * v_glow.a * 0.7 * pow(fade(-0.05, 0.25, outline), 2.0);
  o_colour = over(vec4(body, 1.0) * coverage(outline, v_pixel), over(halo, vec4(0.0, 0.0, 0.02, 1.0) * shadow)) * v_body.y;
}

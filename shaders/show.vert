// The pictures of the Festival and of the finale, one quad each: lotus lanterns on the lake, the dragon, sparks, and the
// lights that rise from a cleared board. Each one's position depends only on its index and the time.

// The board's centre and half-size, in pixels.
uniform vec4 u_board;
uniform float u_waterline;
uniform sampler2D u_mountains;

out vec2 v_point;
// The picture's corner and side on the sheet, in its squares, and the reach of the quad beyond the picture.
flat out vec4 v_picture;
// The opacity, the strength of the glow, and how far the picture is lit up. w is 1 for a reflection in the lake.
flat out vec4 v_light;

// These counts must match QUADS in src/render/show/show-painter.ts.
const int LOTUSES = 48, LEGS = 4, LANTERNS = 54, SPARKS = 180;
const vec3 HEAD = vec3(0, 0, 2), BODY = vec3(2, 0, 1), TAIL = vec3(3, 0, 1), LEG = vec3(4, 0, 1);
const vec3 LOTUS = vec3(2, 1, 1), SKY_LANTERN = vec3(3, 1, 1), PEARL = vec3(4, 1, 1);

// The dragon's lengths are in the units of `unit`. One of its lanterns is about 1.2 high.
const float SPACING = 0.92, SPEED = 6.5, WAVE = 0.52, CORNER = 3.0;
const float BEND = CORNER * TAU / 4.0;
// Beyond this fraction of its reach, a glow adds less than 1 / 255.
const float VISIBLE_PART = 0.87;

float unit() {
  return sqrt(u_resolution.x * u_resolution.y) * 0.04;
}

void place(vec3 picture, vec2 centre, vec2 size, float angle, float reach) {
  v_picture = vec4(picture, reach);
  v_point *= max(1.0, VISIBLE_PART * reach) * step(0.004, v_light.x);
  gl_Position = toClip(centre + rotate(v_point * size, angle));
}

// How far the head has come at a given age. It arrives at speed.
float travelled(float age) {
  return SPEED * age + 34.0 * (1.0 - exp(-1.3 * age));
}

// The loop that runs clockwise round the board: its centre in pixels (xy), and its straight sides in units (zw).
vec4 loopShape() {
  vec2 low = max(u_board.xy - u_board.zw - unit(), 0.85 * unit());
  vec2 high = min(u_board.xy + u_board.zw + unit(), u_resolution - 0.85 * unit());
  return vec4((low + high) / 2.0, max((high - low) / unit() - 2.0 * CORNER, 0.0));
}

// With reduced motion the dragon lies still, with its head below the board on its second lap.
float restingPlace() {
  vec2 straight = loopShape().zw;
  return 3.6 * straight.x + 3.0 * straight.y + 6.0 * BEND;
}

// A point of the loop (xy), and the way out from it (zw).
vec4 loop(float along) {
  vec4 shape = loopShape();
  vec2 straight = shape.zw;
  float rest = mod(along, 2.0 * (straight.x + straight.y) + 4.0 * BEND), side = 0.0;
  for (; side < 3.0 && rest > straight.x + BEND; side++) {
    rest -= straight.x + BEND;
    straight = straight.yx;
  }
  vec2 outward = rotate(vec2(0.0, -1.0), max(rest - straight.x, 0.0) / CORNER);
  vec2 point = vec2(min(rest, straight.x), 0.0) - straight / 2.0 + outward * CORNER;
  return vec4(shape.xy + rotate(point, side * TAU / 4.0) * unit(), rotate(outward, side * TAU / 4.0));
}

// The road that every part of the dragon follows. It comes down from the sky, and goes back up when the Festival ends.
vec2 road(float along) {
  vec4 base = loop(along);
  float swing = sin(along * WAVE + 0.9 * u_seconds);
  vec2 point = base.xy + base.zw * unit() * (0.55 * swing - u_progress.y * (1.0 - swing));
  // It keeps far enough from the sides and the bottom for its head to show.
  point = clamp(point, vec2(0.7 * unit(), 0.0), u_resolution - vec2(0.7, 1.1) * unit());
  point.y -= unit() * 0.12 * pow(max(6.0 - along, 0.0), 2.0);
  float leaving = u_festival.z > 0.0 ? max(along - travelled(u_festival.x) - 2.0, 0.0) * (1.0 - u_reducedMotion) : 0.0;
  vec2 skyward = vec2(u_board.x + 4.5 * unit() * sin(leaving * 0.24), u_resolution.y - leaving * 0.55 * unit());
  return mix(point, skyward, smoothstep(0.0, 22.0, leaving));
}

// Places a part that trails the head by `behind` units. `offset` is in its own directions: forwards and down.
void placePart(vec3 picture, float behind, float size, vec2 offset, float turn) {
  float head = travelled(u_festival.x) + u_festival.z * (SPEED + 26.0 * u_festival.z);
  float along = mix(head, restingPlace(), u_reducedMotion) - behind;
  vec2 heading = road(along + 0.4) - road(along - 0.4);
  // It rolls over on its way down and up the sides, so that its back stays on top.
  float upright = clamp(-loop(along - 2.0).w * 4.0 + 1.5, -1.0, 1.0);
  float roll = picture == BODY ? (upright < 0.0 ? -1.0 : 1.0) : sign(upright + 0.001) * max(abs(upright), 0.45);
  // A pair sends a swell of light from the head to the tail.
  float swell = fade(0.0, 7.0, abs(behind - 60.0 * u_festival.y)) * (1.0 - 0.6 * u_reducedMotion);
  // As the time runs out, the lanterns dim from the tail.
  float lit = fade(0.0, 6.0, behind - u_progress.z * 58.0);
  float angle = atan(heading.y, heading.x);
  vec2 scale = vec2(1.0, roll) * unit();
  v_light = vec4(u_festival.w * (0.4 + 0.6 * lit), (0.55 + swell) * lit, 0.45 * swell, 0.0);
  size *= 1.0 + 0.28 * swell * (1.0 - u_reducedMotion);
  place(picture, road(along) + rotate(offset * scale, angle), size * scale, angle + turn * roll, picture == HEAD ? 1.0 : 1.4);
}

// From the back to the front, as they overlap.
void placeDragon(int part) {
  float body = float(LANTERNS) * SPACING;
  if (part < LEGS) {
    float behind = body * (part < 2 ? 0.16 : 0.62) + 1.6 * float(part % 2);
    placePart(LEG, behind, 0.95, vec2(0.0, 1.05), 0.25 * sin(u_seconds * 3.0 + float(part) * 2.5));
  } else if (part == LEGS) placePart(TAIL, body + 1.0, 1.6, vec2(-0.3, 0.0), 0.0);
  else if (part <= LEGS + LANTERNS) {
    float behind = float(LEGS + LANTERNS - part) * SPACING + 1.0;
    placePart(BODY, behind, 1.0 - 0.3 * smoothstep(0.55, 1.0, behind / body), vec2(0.0), 0.0);
  } else if (part == LEGS + LANTERNS + 1) placePart(HEAD, 0.0, 2.35, vec2(0.35, -0.1), -0.3 * fade(0.0, 0.5, u_festival.y) * (1.0 - u_reducedMotion));
  else placePart(PEARL, -4.2, 0.8, vec2(0.0), 0.0);
}

// The far ones come first, and are lit first. Each has a quad for its reflection and one for itself.
void placeLotus(int index) {
  int lotus = index / 2;
  float near = (float(lotus) + 0.5) / float(LOTUSES);
  near *= near;
  vec3 random = hash(lotus, 11);
  float size = unit() * (0.16 + 0.6 * near);
  vec2 centre = vec2(fract(float(lotus) * 0.618 + u_seconds * 0.004 * (0.4 + near)) * 1.1 - 0.05, mix(u_waterline + 0.008, 0.965, near));
  centre = centre * u_resolution + vec2(0.0, 0.06 * size * sin(u_seconds * 1.3 + random.x * TAU));
  float lit = u_festival.w * smoothstep(0.0, 0.5, u_festival.x - 1.2 * near) * fade(0.4, 1.8, u_festival.z);
  // It drifts behind the rocks of the near shore.
  for (float side = -1.0; side <= 1.0; side++)
    lit *= 1.0 - textureLod(u_mountains, (centre + vec2(side, 0.8) * size) / u_resolution, 0.0).a;
  v_light = vec4(lit, 0.8, 0.0, float(index % 2 == 0));
  if (index % 2 == 0) place(LOTUS, centre + vec2(0.0, 1.7 * size), vec2(0.8, 2.0) * size, 0.0, 1.0);
  else place(LOTUS, centre, vec2(size), 0.0, 1.6);
}

// The flourish: three bursts of sparks round the board, one after the other, at fewer than three a second.
void placeSpark(int spark) {
  float burst = float(spark % 3), age = u_festival.z - 0.36 * burst;
  vec3 random = hash(spark, 31);
  vec2 centre = u_board.xy + u_board.zw * vec2(burst == 2.0 ? 0.0 : 1.4 * burst - 0.7, burst == 2.0 ? -0.95 : -0.7);
  vec2 flight = rotate(vec2(sqrt(1.0 - random.y * random.y), 0.0), random.x * TAU) * (1.0 - exp(-4.0 * max(age, 0.0)));
  centre += (flight + vec2(0.0, 0.2 * age * age)) * 7.0 * unit();
  v_light = vec4(step(0.001, age) * fade(0.6, 1.25, age) * (1.0 - u_reducedMotion), 1.3, 0.7, 0.0);
  place(PEARL, centre, vec2(0.22 * unit()), random.x * TAU, 2.6);
}

// Each starts as a light somewhere on the board, and becomes a sky lantern on its way up.
void placeRising(int light) {
  vec3 random = hash(light, 21), look = hash(light, 22);
  float age = max(u_progress.x - 0.35 * random.y - 0.15 * look.x, 0.0), flown = age * (1.0 - u_reducedMotion);
  vec2 centre = u_board.xy + (random.xy * 2.0 - 1.0) * u_board.zw;
  centre.x += (centre.x - u_board.x) * 0.1 * flown + 0.3 * unit() * sin(flown * 1.7 + look.y * TAU);
  centre.y -= u_resolution.y * (0.35 + 0.65 * random.z) * (0.42 * (1.0 - exp(-flown * flown * 1.1)) + 0.07 * flown);
  float size = unit() * (0.16 + 0.5 * random.z * random.z) / (1.0 + 0.12 * flown);
  float young = fade(0.0, 0.9, age);
  v_light = vec4(smoothstep(0.0, 0.2 + 0.6 * u_reducedMotion, age) * fade(5.0, 7.5, age), 0.7 + young, 0.8 * young, 0.0);
  place(SKY_LANTERN, centre, vec2(size), 0.1 * sin(flown + look.z * TAU), 2.2);
}

void main() {
  int index = gl_VertexID / 6;
  int dragonParts = LEGS + LANTERNS + 3;
  v_point = triangleCorner(gl_VertexID % 6);
  if (index < 2 * LOTUSES) placeLotus(index);
  else if (index < 2 * LOTUSES + dragonParts) placeDragon(index - 2 * LOTUSES);
  else if (index < 2 * LOTUSES + dragonParts + SPARKS) placeSpark(index);
  else placeRising(index);
}

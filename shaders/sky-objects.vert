// The small moving things in front of the background, one quad each: first the stars and the moon, then the lanterns
// that rise from the far shore, and last the weather's flakes. Each one's position depends only on its index and the
// time.

uniform sampler2D u_mountains;
// u_starsAndMoon and u_lanternCount are numbers of quads. u_alwaysLit is the fraction of the lanterns that show without
// a combo.
uniform float u_waterline, u_moonX, u_starsAndMoon, u_lanternCount, u_alwaysLit;
uniform vec3 u_flakeColour;
// The flakes' speed across and down, their size, and 1 if they glow.
uniform vec4 u_flake;

out vec2 v_point;
// For the moon, v_pixel is -1. For a star or a flake it is 0, and v_speck holds its colour and 1 if it glows.
flat out float v_pixel, v_strength, v_redness;
flat out vec4 v_speck;

// How far a lantern's glow is visible, in half-heights of the lantern.
const float REACH = 2.65;

float skyUnit() {
  return min(u_resolution.y, u_resolution.x * 1.3);
}

void placeMoon() {
  v_pixel = -1.0;
  v_strength = 1.0;
  v_point *= 1.02;
  gl_Position = toClip(vec2(u_moonX, u_moonY) * u_resolution + v_point * 0.055 * skyUnit());
}

// On a narrow screen some stars fall outside it, which keeps their density the same.
void placeStar(int star) {
  vec3 random = hash(star, 3);
  vec2 place = random.xy * vec2(max(1.0, 1.3 * u_resolution.y / u_resolution.x), 0.45);
  float clear = 1.0 - textureLod(u_mountains, place, 0.0).a;
  v_strength = clear * fade(0.0, 0.45, place.y) * (0.6 + 0.35 * sin(u_seconds * 0.9 + random.x * 400.0));
  v_speck = vec4(1.0);
  gl_Position = toClip(place * u_resolution + v_point * skyUnit() * (0.0013 + 0.0005 * random.z));
}

// At a chain's second milestone, some of the stars fall as streaks of gold.
void placeShootingStar(int star) {
  vec3 random = hash(star, 5);
  float fall = fract(u_seconds * (0.2 + 0.15 * random.z) + random.y);
  v_strength = u_rays * sin(fall * TAU / 2.0) * 1.3;
  v_speck = vec4(1.0, 0.93, 0.7, 1.0);
  vec2 place = vec2(random.x * 1.4 * u_resolution.x, 0.0) + rotate(vec2(fall * 0.9 * u_resolution.y, 0.0), 2.3);
  gl_Position = toClip(place + rotate(v_point * vec2(0.09, 0.0035) * skyUnit(), 2.3));
}

void placeFlake(int flake) {
  vec3 random = hash(flake, 7);
  float nearness = 0.35 + random.z * random.z;
  float sway = u_seconds * (0.5 + random.x) + random.y * 40.0;
  vec2 place = fract(random.xy + u_flake.xy * u_seconds * nearness + 0.012 * vec2(sin(sway), cos(sway * 0.7))) * 1.1 - 0.05;
  v_speck = vec4(u_flakeColour, u_flake.w);
  v_strength = min(1.0, nearness + 0.2) * (1.0 - 0.3 * u_flake.w * (1.0 + sin(sway * 1.3)));
  vec2 shape = vec2(1.0, mix(0.25 + 0.4 * abs(sin(sway * 1.7)), 1.0, u_flake.w));
  gl_Position = toClip(place * u_resolution + rotate(v_point * shape, sway) * u_flake.z * nearness * u_resolution.y);
}

void placeLantern(int lantern) {
  vec3 random = hash(lantern, 1);
  float nearness = pow(random.x, 4.0);
  float journey = u_seconds * (0.006 + 0.012 * nearness + 0.003 * random.y) + random.z;
  float rise = fract(journey);
  vec3 launch = hash(lantern, int(journey) + 2);
  vec2 place = vec2(launch.x + 0.05 * rise + 0.008 * sin(u_seconds * 0.3 + random.y * TAU), (u_waterline - 0.02) * (1.0 - rise * 1.08));

  // Some are always lit; a combo or a Festival lights the rest.
  float lit = smoothstep(0.0, 0.1, u_alwaysLit + (1.1 - u_alwaysLit) * max(u_heat, u_festivalLight) - float(lantern) / u_lanternCount);
  v_strength = lit * smoothstep(0.0, 0.1, rise) * (0.6 + 0.4 * random.x) * (0.94 + 0.06 * sin(u_seconds * 2.0 + random.z * 50.0));
  v_redness = launch.y;

  float size = min(u_resolution.y, u_resolution.x * 1.5) * (0.0035 + 0.017 * nearness);
  v_pixel = 1.0 / size;
  v_point *= REACH * step(0.001, v_strength);
  gl_Position = toClip(place * u_resolution + rotate(v_point, 0.09 * sin(u_seconds * 0.5 + random.x * 30.0)) * size);
}

void main() {
  int index = gl_VertexID / 6 - int(u_starsAndMoon);
  v_point = triangleCorner(gl_VertexID % 6);
  v_pixel = v_redness = 0.0;
  v_speck = vec4(0.0);
  if (index < -1 && index > -40 && u_rays > 0.01) placeShootingStar(-index);
  else if (index < -1) placeStar(-index);
  else if (index == -1) placeMoon();
  else if (float(index) < u_lanternCount) placeLantern(index);
  else placeFlake(index);
}

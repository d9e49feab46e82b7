// Sky lanterns rise from the far shore, and after them come the weather's flakes.
// Each one's whole path is a function of its number and the time.
uniform float u_seconds, u_waterline, u_heat, u_count, u_lanterns;
// Wind, fall, size, and 1 for flakes that glow.
uniform vec4 u_flake;

out vec2 v_point;
// For a flake, v_pixel is 0.
flat out float v_pixel, v_strength, v_redness;

// In half-heights of the lantern: as far as its glow can be seen.
const float REACH = 2.9;

void placeFlake(int flake) {
  vec3 nature = hash(flake, 7);
  float nearness = 0.35 + nature.z * nature.z;
  float sway = u_seconds * (0.5 + nature.x) + nature.y * 40.0;
  vec2 place = fract(nature.xy + u_flake.xy * u_seconds * nearness + 0.012 * vec2(sin(sway), cos(sway * 0.7))) * 1.1 - 0.05;
  v_point = triangleCorner(gl_VertexID % 6);
  v_pixel = v_redness = 0.0;
  v_strength = min(1.0, nearness + 0.2) * (1.0 - 0.3 * u_flake.w * (1.0 + sin(sway * 1.3)));
  vec2 shape = vec2(1.0, mix(0.25 + 0.4 * abs(sin(sway * 1.7)), 1.0, u_flake.w));
  gl_Position = toClip(place * u_resolution + rotate(v_point * shape, sway) * u_flake.z * nearness * u_resolution.y);
}

void main() {
  int lantern = gl_VertexID / 6;
  if (float(lantern) >= u_count) {
    placeFlake(lantern);
    return;
  }
  vec3 nature = hash(lantern, 1);
  float nearness = pow(nature.x, 4.0);
  float journey = u_seconds * (0.006 + 0.012 * nearness + 0.003 * nature.y) + nature.z;
  float rise = fract(journey);
  vec3 launch = hash(lantern, int(journey) + 2);
  vec2 place = vec2(launch.x + 0.05 * rise + 0.008 * sin(u_seconds * 0.3 + nature.y * TAU), (u_waterline - 0.02) * (1.0 - rise * 1.08));

  // Some are always lit; a combo lights the rest.
  float lit = smoothstep(0.0, 0.1, u_lanterns + (1.1 - u_lanterns) * u_heat - float(lantern) / u_count);
  v_strength = lit * smoothstep(0.0, 0.1, rise) * (0.6 + 0.4 * nature.x) * (0.94 + 0.06 * sin(u_seconds * 2.0 + nature.z * 50.0));
  v_redness = launch.y;

  float size = min(u_resolution.y, u_resolution.x * 1.5) * (0.0035 + 0.017 * nearness);
  v_pixel = 1.0 / size;
  v_point = triangleCorner(gl_VertexID % 6) * REACH * step(0.001, v_strength);
  gl_Position = toClip(place * u_resolution + rotate(v_point, 0.09 * sin(u_seconds * 0.5 + nature.x * 30.0)) * size);
}

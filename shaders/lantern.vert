// Sky lanterns rise from the far shore. Each one's whole path is a function of its number and the time.
uniform float u_seconds, u_waterline, u_heat, u_count;

out vec2 v_point;
flat out float v_pixel, v_strength, v_redness;

// In half-heights of the lantern: room for its glow.
const float REACH = 3.6;

void main() {
  int lantern = gl_VertexID / 6;
  vec3 nature = hash(lantern, 1);
  float nearness = pow(nature.x, 4.0);
  float journey = u_seconds * (0.006 + 0.012 * nearness + 0.003 * nature.y) + nature.z;
  float rise = fract(journey);
  vec3 launch = hash(lantern, int(journey) + 2);
  vec2 place = vec2(launch.x + 0.05 * rise + 0.008 * sin(u_seconds * 0.3 + nature.y * TAU), (u_waterline - 0.02) * (1.0 - rise * 1.08));

  // A quarter of them are always lit; a combo lights the rest.
  float lit = smoothstep(0.0, 0.1, 0.35 + 0.75 * u_heat - float(lantern) / u_count);
  v_strength = lit * smoothstep(0.0, 0.1, rise) * (0.6 + 0.4 * nature.x) * (0.94 + 0.06 * sin(u_seconds * 2.0 + nature.z * 50.0));
  v_redness = launch.y;

  float size = min(u_resolution.y, u_resolution.x * 1.5) * (0.0035 + 0.017 * nearness);
  v_pixel = 1.0 / size;
  v_point = triangleCorner(gl_VertexID % 6) * REACH * step(0.001, v_strength);
  gl_Position = toClip(place * u_resolution + rotate(v_point, 0.09 * sin(u_seconds * 0.5 + nature.x * 30.0)) * size);
}

// One burst per instance. Each particle's flight is a function of its number and the burst's age.

// The burst's centre in pixels, its age in milliseconds, and its reach in pixels.
in vec4 a_burst;
// The atlas slot that it takes its colours from (-1 for a firework, -2 for ice), the number of particles, their size in
// pixels, and a random seed.
in vec4 a_style;
// The board index (x).
in vec4 a_board;

out vec2 v_point;
flat out vec4 v_colour;
flat out float v_isSpark;

// Samples a few random points of the picture, and returns the most saturated colour among them.
vec3 colourOfFace(float slot, int particle) {
  vec3 best = GOLD;
  float bestScore = 0.0;
  for (int pick = 0; pick < 3; pick++) {
    vec4 texel = picture(slot, 0.15 + 0.7 * hash(particle, pick + 40).xy);
    float brightest = max(texel.r, max(texel.g, texel.b));
    float score = step(0.9, texel.a) * (brightest * 1.3 - min(texel.r, min(texel.g, texel.b)));
    if (score > bestScore) {
      best = texel.rgb;
      bestScore = score;
    }
  }
  return best;
}

void main() {
  int particle = gl_VertexID / 4;
  int seed = int(a_style.w);
  vec3 flight = hash(particle, seed), look = hash(particle + 999, seed);
  bool firework = a_style.x == -1.0, ice = a_style.x == -2.0;
  float age = ageNow(a_board.x, a_burst.z) / 1000.0;
  float life = age / (firework ? 1.1 + 0.6 * look.x : 0.45 + 0.65 * look.x);
  if (float(particle) >= a_style.y || life < 0.0 || life >= 1.0) {
    gl_Position = vec4(2.0, 2.0, 0.0, 1.0);
    return;
  }

  // A firework's particles lie on a sphere, seen from the side. A tile's particles get evenly spread speeds.
  float speed = firework ? sqrt(1.0 - flight.y * flight.y) : 0.25 + 0.75 * flight.y;
  float drag = exp(-age * (firework ? 3.5 : 6.0));
  vec2 heading = rotate(vec2(1.0, 0.0), flight.x * TAU);
  vec2 place = a_burst.xy + (heading * speed * (1.0 - drag) + vec2(0.0, age * age * (firework ? 0.16 : 0.4))) * a_burst.w;

  v_isSpark = float(firework || look.y < 0.35);
  vec3 festive = 0.62 + 0.38 * cos(TAU * (a_style.w * 0.37 + 0.12 * flight.z + vec3(0.0, 0.33, 0.67)));
  vec3 colour = firework ? mix(festive, GOLD, step(0.75, look.y)) : v_isSpark > 0.0 ? GOLD : colourOfFace(a_style.x, particle + seed);
  if (ice) colour = mix(vec3(0.55, 0.82, 1.0), vec3(1.0), look.z);
  v_colour = vec4(colour, fade(0.6, 1.0, life));

  // A spark's glow fades out well inside its quad, so the quad can be smaller.
  v_point = quadCorner(gl_VertexID % 4) * (1.0 - 0.15 * v_isSpark);
  vec2 size = vec2(a_style.z * (0.55 + 0.75 * look.z) * (1.0 - 0.5 * life));
  // Sparks streak along their flight; petals tumble.
  size *= v_isSpark > 0.0 ? vec2(1.3 + 3.0 * drag, 1.1) : vec2(1.0, 0.35 + 0.45 * abs(cos(age * 9.0 * flight.z)));
  float angle = flight.x * TAU + (1.0 - v_isSpark) * age * (flight.z - 0.5) * 14.0;
  gl_Position = boardToClip(a_board.x, place + rotate(v_point * size, angle));
}

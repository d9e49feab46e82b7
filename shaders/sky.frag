// The sky's colour, with the density of the mist in alpha. It is drawn small and scaled up, because noise is expensive.

uniform float u_moonX, u_waterline, u_mist;

in vec2 v_uv;
out vec4 o_colour;

float noise(vec2 point) {
  ivec2 at = ivec2(floor(point));
  vec2 part = smoothstep(0.0, 1.0, fract(point));
  return mix(
    mix(hash(at.x, at.y).x, hash(at.x + 1, at.y).x, part.x),
    mix(hash(at.x, at.y + 1).x, hash(at.x + 1, at.y + 1).x, part.x),
    part.y);
}

float fractalNoise(vec2 point) {
  return 0.55 * noise(point) + 0.3 * noise(point * 2.1 + 7.0) + 0.15 * noise(point * 4.7 + 3.0);
}

void main() {
  vec2 shape = u_resolution / u_resolution.y;
  vec2 point = v_uv * shape;
  float depth = v_uv.y / u_waterline;
  vec3 sky = mix(u_zenith, u_middle, smoothstep(-0.1, 0.58, depth));
  sky = mix(sky, u_horizon, pow(smoothstep(0.28, 1.05, depth), 1.3));

  float afterglow = length((v_uv - vec2(0.5, u_waterline)) * shape * vec2(0.7, 1.6));
  sky += mix(u_horizon, GOLD, 0.4) * exp(-afterglow * 3.2) * (0.2 + 0.3 * u_paintedHeat);
  float moonlight = exp(-length((v_uv - vec2(u_moonX, u_paintedMoonY)) * shape) * 7.0);
  sky += vec3(0.5, 0.45, 0.36) * moonlight * 0.6;

  float cloud = fractalNoise(point * vec2(1.5, 8.0) + vec2(u_paintedSeconds * 0.018, 0.0));
  vec3 cloudColour = mix(u_middle, u_horizon, 0.3 + 0.7 * depth) + moonlight * 0.4;
  sky = mix(sky, cloudColour, smoothstep(0.5, 0.85, cloud) * (0.25 + 0.45 * depth));

  // Curtains with a bright lower hem, which wave slowly.
  float hem = 0.26 + 0.09 * sin(point.x * 3.6 + u_paintedSeconds * 0.3) + 0.05 * sin(point.x * 8.3 - u_paintedSeconds * 0.2) - v_uv.y;
  float curtain = smoothstep(-0.03, 0.01, hem) * exp(-hem * 6.0) + 0.7 * smoothstep(-0.22, -0.19, hem) * exp(-(hem + 0.2) * 11.0);
  curtain *= 0.55 + 0.6 * noise(vec2(point.x * 34.0, u_paintedSeconds * 0.3));
  sky += mix(vec3(0.2, 1.0, 0.6), vec3(0.6, 0.3, 1.0), clamp(hem * 4.0, 0.0, 1.0)) * curtain * u_aurora * (0.85 - 0.55 * u_rays);

  vec2 fromSun = (v_uv - vec2(0.5, u_waterline)) * shape;
  float ray = smoothstep(-0.2, 0.6, sin(atan(fromSun.y, fromSun.x) * 22.0 + u_paintedSeconds * 0.25));
  sky += GOLD * u_rays * ray * 0.5 * exp(-length(fromSun) * 0.9);

  float mist = fractalNoise(point * vec2(2.2, 11.0) - vec2(u_paintedSeconds * 0.05, 0.0));
  o_colour = vec4(sky, smoothstep(0.35, 0.85, mist) * smoothstep(0.5, 0.92, depth + 0.2 * (u_mist - 1.0)) * u_mist);
}

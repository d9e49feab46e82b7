// The sky and the painted mountains, mirrored in the lake.

uniform sampler2D u_sky;
// Red is ink, green is moonlit rock and blue is lamplight or blossom. Green and blue together are cinnabar.
uniform sampler2D u_mountains;
uniform vec3 u_glow;
uniform float u_waterline;

in vec2 v_uv;
out vec4 o_colour;

vec3 paint(vec3 behind, vec2 uv, float mist, float ripple) {
  vec4 wash = textureLod(u_mountains, uv, 0.0) * u_mountainsShown;
  float ink = wash.r / max(wash.a, 0.004);
  ink *= 1.0 - mist * 0.9 * (1.0 - ink * ink);
  vec3 haze = mix(u_middle, u_horizon, 0.8) + 0.04;
  vec3 rock = mix(mix(haze, u_middle * 0.8, min(1.0, ink * 1.9)), u_ink, smoothstep(0.3, 1.0, ink));
  float red = min(wash.g, wash.b);
  vec3 light = u_horizon * (wash.g - red) * 0.6 + u_glow * (wash.b - red) + vec3(0.95, 0.16, 0.1) * red;
  // Light that lies on the water shimmers.
  return mix(behind, rock, wash.a) + light * (1.0 + 0.3 * ripple * (1.0 - wash.a));
}

void main() {
  float below = (v_uv.y - u_waterline) / (1.0 - u_waterline);
  vec2 seen = v_uv;
  float ripple = 0.0;
  if (below > 0.0) {
    float wave = 46.0 / (below + 0.28);
    ripple = sin(wave + u_paintedSeconds * 1.1 + 2.0 * sin(v_uv.x * 17.0 + wave * 0.31)) + 0.6 * sin(wave * 2.3 - u_paintedSeconds * 0.8);
    seen = vec2(v_uv.x + ripple * 0.003 * below, u_waterline - (v_uv.y - u_waterline) * 1.9 - 0.002);
  }
  vec4 sky = textureLod(u_sky, vec2(seen.x, 1.0 - seen.y), 0.0);
  vec3 colour = paint(sky.rgb, seen, sky.a, 0.0);
  if (below > 0.0) {
    colour = mix(colour, mix(u_middle, u_ink, 0.7), 0.14 + 0.55 * below) * (1.0 + 0.035 * ripple * below);
    // In a Festival the ripples catch the light of the lanterns.
    colour += vec3(1.0, 0.5, 0.16) * u_paintedFestival * (0.2 + 0.09 * ripple) * (1.2 - 0.7 * below);
    colour = paint(colour, v_uv, 0.0, ripple);
  }

  vec2 fromCentre = abs(v_uv * 2.0 - 1.0);
  float rim = dot(fromCentre, fromCentre) * 0.5;
  colour *= 1.0 - 0.3 * rim * (1.0 - colour.g);
  // A little dithering hides the banding in smooth gradients.
  o_colour = vec4(colour + (fract(dot(gl_FragCoord.xy, vec2(0.7548777, 0.5698403))) - 0.5) * 0.012, 1.0);
}

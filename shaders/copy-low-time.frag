// Like copy.frag, but adds the red border that warns that time is running out.

uniform sampler2D u_background;

in vec2 v_uv;
out vec4 o_colour;

void main() {
  vec3 colour = textureLod(u_background, vec2(v_uv.x, 1.0 - v_uv.y), 0.0).rgb;
  vec2 fromCentre = v_uv - 0.5;
  o_colour = vec4(mix(colour, vec3(0.85, 0.08, 0.1), u_urgency * smoothstep(0.075, 0.45, dot(fromCentre, fromCentre))), 1.0);
}

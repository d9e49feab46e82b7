// src/render/pass.ts puts this before every shader.
// Positions are in device pixels from the top left, and colours have premultiplied alpha.
precision highp float;
precision highp int;

const float TAU = 6.2831853;
const vec3 GOLD = vec3(1.0, 0.78, 0.32);
// The colour that a dimmed tile fades towards.
const vec3 DIM_COLOUR = vec3(0.07, 0.08, 0.16);

uniform vec2 u_resolution;

vec4 toClip(vec2 pixel) {
  return vec4((pixel / u_resolution * 2.0 - 1.0) * vec2(1.0, -1.0), 0.0, 1.0);
}

// The corner of a quad from -1 to 1, for a triangle strip of four vertices.
vec2 quadCorner(int vertex) {
  return vec2(vertex & 1, vertex >> 1) * 2.0 - 1.0;
}

// The same, for six vertices that make two triangles.
vec2 triangleCorner(int vertex) {
  return quadCorner(vertex < 3 ? vertex : vertex - 2);
}

// Three pseudo-random numbers from 0 to 1. Integer arithmetic gives the same ones on every GPU.
vec3 hash(int first, int second) {
  uint bits = uint(first) * 0x9e3779b1u + uint(second) * 0x85ebca77u;
  bits = (bits ^ (bits >> 15)) * 0x2c1b3c6du;
  bits = (bits ^ (bits >> 12)) * 0x297a2d39u;
  bits ^= bits >> 15;
  return vec3(uvec3(bits, bits >> 10, bits >> 20) & 1023u) / 1023.0;
}

vec2 rotate(vec2 point, float angle) {
  float c = cos(angle), s = sin(angle);
  return vec2(c * point.x - s * point.y, s * point.x + c * point.y);
}

// The signed distance to a box with rounded corners, which is negative inside it.
float roundedBox(vec2 point, vec2 halfSize, float radius) {
  vec2 beyond = abs(point) - halfSize + radius;
  return length(max(beyond, 0.0)) + min(max(beyond.x, beyond.y), 0.0) - radius;
}

// How much of a pixel of the given size a shape covers.
float coverage(float signedDistance, float pixel) {
  return clamp(0.5 - signedDistance / pixel, 0.0, 1.0);
}

// Eases from 1 to 0 as the value goes from `near` to `far`.
float fade(float near, float far, float value) {
  return 1.0 - smoothstep(near, far, value);
}

vec4 over(vec4 front, vec4 back) {
  return front + back * (1.0 - front.a);
}

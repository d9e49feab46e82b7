#version 300 es
// One piece of a strip along a path per instance. Lengths are in cells.
#include common.glsl
#include moment.glsl
#include board.glsl

uniform float u_reach;

// Its two ends: the place on the grid, the heading, and the distance along the path.
in vec4 a_from, a_to;
// Where the lit stretch starts and ends, its half-width, and the spacing of beads (0 for none).
in vec4 a_stretch;
in vec4 a_colour;
// Where its head starts and ends, how long it races, and how much of its width goes as it fades.
in vec4 a_race;
// Seat, age, and the ages at which it starts to fade and has gone.
in vec4 a_life;

// Along the path and across it.
out vec2 v_along;
flat out vec4 v_stretch, v_colour;
flat out float v_cell;

// The part of the reach in which the glow can be seen.
const float SEEN = 0.88;

void main() {
  vec2 corner = quadCorner(gl_VertexID);
  vec4 end = corner.x < 0.0 ? a_from : a_to;
  v_along = vec2(end.w, corner.y * u_reach * SEEN);
  float head = mix(a_race.x, a_race.y, max(u_reducedMotion, easeOut(aged(a_life.y, -15.0, a_race.z))));
  float faded = head < a_stretch.x ? 1.0 : aged(a_life.y, a_life.z, a_life.w);
  v_stretch = vec4(a_stretch.x, clamp(head, a_stretch.x, a_stretch.y), a_stretch.z * (1.0 - a_race.w * faded), a_stretch.w);
  v_colour = vec4(a_colour.rgb, 1.0 - faded);
  v_cell = cellOf(a_life.x);
  gl_Position = onBoard(a_life.x, (end.xy + rotate(vec2(0.0, v_along.y), end.z)) * v_cell);
}

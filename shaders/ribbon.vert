// One segment of a ribbon per instance. Lengths are in cells.

uniform float u_halfWidth;

// The segment's two ends. Each has a position on the grid (xy), a heading (z) and a distance along the path (w).
in vec4 a_from, a_to;
// The distances along the path at which the stroke starts and ends, its half-width, and the spacing of its beads (0 for
// a smooth stroke).
in vec4 a_stroke;
// The alpha is 1 for a link.
in vec4 a_colour;
// The distances along the path that the ribbon's head moves from and to, the milliseconds that this takes, and the
// fraction of its width that the ribbon loses as it fades.
in vec4 a_head;
// The board index, the age, and the ages at which the fade starts and ends, in milliseconds.
in vec4 a_life;

// The distance along the path (x) and from its centre line (y).
out vec2 v_along;
flat out vec4 v_stroke, v_colour;
flat out float v_cell, v_isLink;

// The fraction of the half-width within which the glow is visible.
const float VISIBLE_PART = 0.88;

void main() {
  vec2 corner = quadCorner(gl_VertexID);
  vec4 end = corner.x < 0.0 ? a_from : a_to;
  v_along = vec2(end.w, corner.y * u_halfWidth * VISIBLE_PART);
  float ageMs = ageNow(a_life.x, a_life.y);
  float head = mix(a_head.x, a_head.y, max(u_reducedMotion, easeOut(progressAt(ageMs, -15.0, a_head.z))));
  float faded = head < a_stroke.x ? 1.0 : progressAt(ageMs, a_life.z, a_life.w);
  v_stroke = vec4(a_stroke.x, clamp(head, a_stroke.x, a_stroke.y), a_stroke.z * (1.0 - a_head.w * faded), a_stroke.w);
  v_colour = vec4(a_colour.rgb, 1.0 - faded);
  v_isLink = a_colour.a;
  v_cell = cellSize(a_life.x);
  gl_Position = boardToClip(a_life.x, (end.xy + rotate(vec2(0.0, v_along.y), end.z)) * v_cell);
}

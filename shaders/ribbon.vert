// One piece of a strip along a path per instance. Lengths are in cells.
uniform float u_reach;

// Its two ends: the place on the grid, the heading, and the distance along the path.
in vec4 a_from, a_to;
// Where the lit stretch starts and ends, its half-width, and the spacing of beads (0 for none).
in vec4 a_stretch;
in vec4 a_colour;
// The grid's corner and its cell in pixels, and its time in seconds.
in vec4 a_board;

// Along the path and across it.
out vec2 v_along;
flat out vec4 v_stretch, v_colour;
flat out float v_cell, v_seconds;

void main() {
  vec2 corner = quadCorner(gl_VertexID);
  vec4 end = corner.x < 0.0 ? a_from : a_to;
  v_along = vec2(end.w, corner.y * u_reach);
  v_stretch = a_stretch;
  v_colour = a_colour;
  v_cell = a_board.z;
  v_seconds = a_board.w;
  gl_Position = toClip(a_board.xy + (end.xy + rotate(vec2(0.0, v_along.y), end.z)) * v_cell);
}

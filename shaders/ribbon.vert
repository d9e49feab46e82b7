// A strip along a path. Lengths are in cells.
// Position, then distance along the path and across it.
in vec4 a_place;
// Where the lit stretch starts and ends, its half-width, and the spacing of beads (0 for none).
in vec4 a_stretch;
in vec4 a_colour;
// Its board's cell in pixels, and that board's time in seconds.
in vec4 a_board;

out vec2 v_along;
flat out vec4 v_stretch, v_colour;
flat out float v_cell, v_seconds;

void main() {
  v_along = a_place.zw;
  v_stretch = a_stretch;
  v_colour = a_colour;
  v_cell = a_board.x;
  v_seconds = a_board.y;
  gl_Position = toClip(a_place.xy);
}

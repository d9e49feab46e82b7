// One flat shape per instance.
// Centre and half-size.
in vec4 a_box;
// The kind, then a glyph's slot, or 1 for a badge that is crossed out, or a cursor's cell in pixels.
in vec4 a_shape;
in vec4 a_colour;

// In pixels from the centre.
out vec2 v_point;
flat out vec2 v_half;
flat out vec4 v_shape, v_colour;

void main() {
  v_half = a_box.zw;
  v_point = quadCorner(gl_VertexID) * v_half;
  v_shape = a_shape;
  v_colour = a_colour;
  gl_Position = toClip(a_box.xy + v_point);
}

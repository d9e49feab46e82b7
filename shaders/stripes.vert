// Covers evenly spaced stripes across the target, counted from the bottom.

out vec2 v_uv;

// Each stripe extends far past the right edge, so that just one of its two triangles covers the visible part. If the
// diagonal were visible, both triangles would shade the blocks of pixels along it.
const float WIDTHS = 8.0;

void main() {
  vec2 corner = triangleCorner(gl_VertexID % 6) * 0.5 + 0.5;
  v_uv = vec2(corner.x * WIDTHS, 1.0 - dot(u_stripes.xyz, vec3(1.0, corner.y, gl_VertexID / 6)));
  gl_Position = toClip(v_uv * u_resolution);
}

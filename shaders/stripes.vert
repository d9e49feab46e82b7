// Covers evenly spaced stripes across the target, counted from the bottom.
out vec2 v_uv;

void main() {
  vec2 corner = triangleCorner(gl_VertexID % 6) * 0.5 + 0.5;
  v_uv = vec2(corner.x, 1.0 - dot(u_stripes.xyz, vec3(1.0, corner.y, gl_VertexID / 6)));
  gl_Position = toClip(v_uv * u_resolution);
}

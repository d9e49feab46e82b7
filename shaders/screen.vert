// One quad that covers the whole render target.

out vec2 v_uv;

void main() {
  v_uv = triangleCorner(gl_VertexID) * 0.5 + 0.5;
  gl_Position = toClip(v_uv * u_resolution);
}

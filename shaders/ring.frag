// A ring of one colour, with antialiased edges. The lit part of a gauge is centred on the top.

in vec2 v_edges;
in float v_strength, v_lit;
flat in vec4 v_colour;
out vec4 o_colour;

void main() {
  float covered = clamp(min(min(v_edges.x, v_edges.y), v_lit), 0.0, 1.0);
  o_colour = v_colour * (covered * v_strength * v_strength * v_strength);
}

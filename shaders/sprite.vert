#version 300 es
// One flat shape per instance.
#include common.glsl
#include moment.glsl
#include board.glsl

// Centre, half-size, and its place in a number, in half-sizes.
in vec4 a_box;
// The kind; a glyph's slot, or 1 for a badge that is crossed out, or a cursor's cell in pixels; seat; and age.
in vec4 a_shape;
in vec4 a_colour;

// In pixels from the centre.
out vec2 v_point;
flat out vec2 v_half;
flat out vec4 v_shape, v_colour;

const float POINTS = 0.0;

void main() {
  vec2 centre = a_box.xy;
  v_half = a_box.zz;
  v_shape = a_shape;
  v_colour = a_colour;
  // They spring up, rise and fade.
  if (a_shape.x == POINTS) {
    float rest = (aged(a_shape.w, 0.0, 220.0) - 1.0) * (1.0 - u_reducedMotion);
    v_half *= 1.0 + rest * rest * (4.0 * rest + 3.0);
    centre += vec2(a_box.w * v_half.x, -0.5 * cellOf(a_shape.z) * easeOut(aged(a_shape.w, 60.0, 950.0)) * (1.0 - u_reducedMotion));
    v_colour.a = 1.0 - aged(a_shape.w, 650.0, 950.0);
  }
  v_point = quadCorner(gl_VertexID) * v_half;
  gl_Position = onBoard(a_shape.z, centre + v_point);
}

// One plain tile per instance, copied from the tile cache, in which tile.frag has drawn each kind once.

// For each board: the top of its section of the cache, and the size of that section's slots, in texels.
uniform vec2 u_cacheSections[MAX_BOARDS];
// The cache's size in texels.
uniform vec2 u_cacheSize;

// The tile's centre and side in pixels, and its rotation in radians.
in vec4 a_pose;
// For leftToSlide in board.glsl, or all 0.
in vec4 a_slide;
// The atlas slot, opacity, dimming and board index.
in vec4 a_tile;

out vec2 v_uv;
flat out float v_opacity, v_dim;

// How far the tile and its shadow extend from its centre, in cells: to the left and top, and to the right and bottom.
const vec2 BEFORE = vec2(0.505, 0.475), AFTER = vec2(0.505, 0.545);

void main() {
  float cell = cellSize(a_tile.w);
  vec2 section = u_cacheSections[int(a_tile.w)];
  vec2 corner = quadCorner(gl_VertexID);
  // The quad is widened to whole pixels. Otherwise the rasteriser would snap its corners, and shift the face off its
  // texels.
  vec2 point = corner * (ceil((mix(BEFORE, AFTER, corner * 0.5 + 0.5) + 0.5) * cell + 0.5) / cell - 0.5);
  int slot = int(a_tile.x) + BLANK_KINDS;
  vec2 uv = ((vec2(slot % u_slotsAcross, slot / u_slotsAcross) + 0.5) * section.y + vec2(0.0, section.x) + point * cell) / u_cacheSize;
  v_uv = vec2(uv.x, 1.0 - uv.y);
  v_opacity = a_tile.y;
  v_dim = a_tile.z;
  vec2 centre = a_pose.xy + leftToSlide(a_tile.w, a_slide);
  if (a_tile.x != WALL) centre = liftedByWaves(a_tile.w, centre);
  gl_Position = boardToClip(a_tile.w, centre + rotate(point, a_pose.w) * a_pose.z);
}

// The values that change from frame to frame. src/render/frame-uniforms.ts fills the block in this order, and has
// the same two limits.
const int MAX_BOARDS = 6;
const int MAX_WAVES = 24;

layout(std140) uniform FrameUniforms {
  // The background's clock, how far a combo has warmed the sky, the strength of the low-time warning, and the moon's
  // position as a fraction of the height.
  float u_seconds, u_heat, u_urgency, u_moonY;
  // The stripes to repaint: where the first starts, their thickness and their spacing, as fractions of the height.
  vec4 u_stripes;
  // The light for the current repaint of the background. It stays the same until that repaint is complete.
  vec3 u_zenith; float u_paintedSeconds;
  vec3 u_middle; float u_paintedHeat;
  vec3 u_horizon; float u_paintedMoonY;
  vec3 u_ink; float u_paintedFestival;
  // From 0 to 1: the aurora of a chain's first milestone, the rays and shooting stars of its second, the Festival,
  // and how much of the mountains shows.
  float u_aurora, u_rays, u_festivalLight, u_mountainsShown;
  // The Festival's age, the time since its latest pair and the time since its end, in seconds, and how strongly it shows.
  vec4 u_festival;
  // The seconds since the win (x), how far into the board the dragon may swing (y), and how much of its body is lit (z).
  vec4 u_progress;
  // For each board: its grid's corner (xy) and cell size (z) in pixels, and the milliseconds since its instances were
  // built (w). The extra entry is all zeros, for instances that belong to no board.
  vec4 u_boardPlaces[MAX_BOARDS + 1];
  // For each board: its combo gauge from 0 to 1 (x), and the range of the waves that are its own (y up to z).
  vec4 u_boardEffects[MAX_BOARDS + 1];
  // Two entries for each wave: its centre, age and duration, and then its reach and lift in cells.
  vec4 u_waves[2 * MAX_WAVES];
};

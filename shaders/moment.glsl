// All that changes from one frame to the next. src/render/moment.ts fills it in this order, four numbers to a slot.
const int MOST_WAVES = 24;

layout(std140) uniform Moment {
  // The scenery's clock, how far a combo has warmed it, and the red edge of a clock that is running out.
  float u_seconds, u_heat, u_urgency, u_moonY;
  // The stripes to repaint: where the first starts, their thickness and their pitch, as parts of the height.
  vec4 u_stripes;
  // The light of this round of repainting.
  vec3 u_zenith; float u_paintedSeconds;
  vec3 u_middle; float u_paintedHeat;
  vec3 u_horizon; float u_paintedMoonY;
  vec4 u_ink;
  // The time since the boards' records were written, which every age in them lacks.
  float u_elapsedMs, u_waveCount;
  // For each seat: its grid's corner and its cell in pixels, and its combo gauge. The third is the bare canvas.
  vec4 u_boards[3];
  // For each wave: centre, age and duration; then seat, and its reach and lift in cells.
  vec4 u_waves[2 * MOST_WAVES];
};

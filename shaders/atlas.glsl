// Reads the texture atlas of pictures and digits, which src/render/board/atlas.ts paints.
uniform sampler2D u_atlas;
// The side of a picture, and of a slot with its padding, in texels.
uniform float u_pictureSize, u_slotSize;
uniform int u_slotsAcross;

// Negative slots stand for tiles that show no picture. These numbers must match BLANK_SLOTS in atlas.ts.
const float FACE_DOWN = -1.0, WALL = -2.0, VEILED = -3.0;
const int BLANK_KINDS = 3;
// The digits and the plus sign lie before slot 0. A tile never shows one, so their numbers are free for the blanks.
const int GLYPH_COUNT = 11;

// `within` runs from 0 to 1 across the picture.
vec4 picture(float slot, vec2 within) {
  int place = int(slot) + GLYPH_COUNT;
  vec2 corner = vec2(place % u_slotsAcross, place / u_slotsAcross) * u_slotSize;
  float padding = (u_slotSize - u_pictureSize) / 2.0;
  vec2 texel = clamp(within * u_pictureSize + padding, 0.5, u_slotSize - 0.5);
  return textureLod(u_atlas, (corner + texel) / vec2(textureSize(u_atlas, 0)), 0.0);
}

// The most samples along each axis. It is enough for a picture shown at a twenty-fourth of its size in the atlas.
const int MAX_TAPS = 16;

// Averages the picture over one screen pixel, so that it does not alias when shown small. `pixel` is the pixel's size
// as a fraction of the picture's.
vec4 filteredPicture(float slot, vec2 within, float pixel) {
  int taps = clamp(int(ceil(pixel * u_pictureSize / 1.5)), 1, MAX_TAPS);
  vec4 sum = vec4(0.0);
  for (int tap = 0; tap < taps * taps; tap++)
    sum += picture(slot, within + ((vec2(tap % taps, tap / taps) + 0.5) / float(taps) - 0.5) * pixel);
  return sum / float(taps * taps);
}

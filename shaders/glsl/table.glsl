// Ahead of the vertex shaders that draw from the image atlas. `ImageAtlas` in src/render/atlas lays its table out.
// x: the tick. y: the opacity of friendly shots.
uniform vec4 showing;

#ifdef FLOAT_TEXTURES
uniform highp sampler2D table;

vec4 tableEntry(float index) {
  float row = floor(index / BATCH);
  return texture2D(table, vec2((index + 0.5) / BATCH - row, (row + 0.5) / TABLE_ROWS));
}
#else
uniform vec4 table[int(TABLE_LENGTH)];

vec4 tableEntry(float index) {
  return table[int(index)];
}
#endif

// The place in the atlas of a corner of a cell, and the mipmap bias for drawing it at this half size in device pixels.
vec3 placeInCell(vec4 cell, vec2 corner, vec2 size) {
  vec2 texelsPerPixel = abs(cell.zw) * vec2(IMAGES_WIDTH, IMAGES_HEIGHT) / size;
  float level = log2(max(texelsPerPixel.x, texelsPerPixel.y));
  float bias = cell.w < 0.0 ? UNSMOOTHED : clamp(DEEPEST_LEVEL - level, UNSMOOTHED + 2.0, LEVEL_BIAS);
  return vec3(cell.xy + corner * abs(cell.zw), bias);
}

struct OwnStyle {
  // Half its length and half its width in px. For a stand-in, x is a scale.
  vec2 size;
  // The cell of this tick's frame, or a stand-in's stock style.
  float cell;
  bool hasPicture;
  bool turns;
  bool tints;
  // 0 if it adds light.
  float covers;
  float radius;
};

OwnStyle ownStyle(float number) {
  float entry = FIRST_STYLE_ENTRY + 2.0 * max(min(number - FIRST_OWN_STYLE, OWN_STYLE_COUNT - 1.0), 0.0);
  vec4 picture = tableEntry(entry);
  vec4 manner = tableEntry(entry + 1.0);
  // The fractions keep a GPU's inexact division from landing just under a whole number.
  float frame = floor(mod(floor((showing.x + 0.01) / manner.x) + 0.5, max(picture.w, 1.0)));
  bool tints = mod(manner.z, 2.0) > 0.5;
  return OwnStyle(picture.xy, picture.z + frame, picture.w > 0.0, manner.y > 0.0, tints, step(manner.z, 1.5), manner.w);
}

// Ahead of the vertex shaders that draw bullets. `SpriteRows` in src/engine/frame.ts says what they read.
uniform vec4 projection;
uniform vec4 sampling;
uniform vec4 palette[int(COLOR_COUNT)];
// See `BulletAtlas` in src/render/atlas/bullet-atlas.ts.
uniform vec4 styles[int(STYLE_COUNT)];
uniform vec4 levels[int(LEVEL_COUNT)];

#ifdef FLOAT_TEXTURES
// xy: which corner. z: the bullet's place in its row. w: a half, over the value of its bit in a byte of `gone`.
attribute vec4 corner;
// x: where its row lies in the textures. y: the ticks since that row's positions held.
attribute vec2 row;
uniform highp sampler2D motions;
uniform highp sampler2D looks;
uniform highp sampler2D gone;
#else
attribute vec2 corner;
attribute vec4 motion;
attribute float look;
#endif

struct Sprite {
  vec2 position;
  vec2 heading;
  // 0 for a hole, or for one that has gone.
  float style;
  vec3 color;
  // Device pixels for each px of its style.
  float scale;
  float alpha;
  bool dressed;
};

Sprite readSprite() {
#ifdef FLOAT_TEXTURES
  vec2 texel = vec2((corner.z + 0.5) / BATCH, row.x);
  vec4 motion = texture2D(motions, texel);
  // A texel has four looks, so the bits of a byte name each place in it twice.
  float place = corner.w < 0.05 ? 16.0 * corner.w : corner.w;
  float look = dot(texture2D(looks, texel), vec4(equal(vec4(place), vec4(0.5, 0.25, 0.125, 0.0625))));
  look *= step(fract((texture2D(gone, texel).x * 255.0 + 0.5) * corner.w), 0.5);
  float ticksAhead = row.y - sampling.x;
#else
  float ticksAhead = -sampling.x;
#endif
  // Each field of the look, with all the fields above it.
  vec3 upper = floor(look * (1.0 / vec3(LOOK_COLOR, LOOK_SIZE, LOOK_GHOST)));
  float style = look - upper.x * LOOK_COLOR;
  bool isShot = (style >= FIRST_SHOT_STYLE && style < STYLE_COUNT) || look >= LOOK_FRIENDLY;
  float color = min(upper.x - upper.y * (LOOK_SIZE / LOOK_COLOR), COLOR_COUNT - 1.0);
  float size = upper.y - upper.z * (LOOK_GHOST / LOOK_SIZE);
  float speedSquared = dot(motion.zw, motion.zw);
  return Sprite(
    motion.xy + ticksAhead * motion.zw,
    speedSquared > 1e-20 ? motion.zw * inversesqrt(speedSquared) : vec2(0.0, 1.0),
    style,
    palette[int(color)].rgb,
    sampling.y * exp2((size - SIZE_OF_SCALE_ONE) * (1.0 / SIZES_PER_DOUBLING)),
    mix(1.0, GHOST_ALPHA, bitOf(look, LOOK_GHOST)) * (isShot ? showing.y : 1.0),
    bitOf(look, LOOK_DRESSED) > 0.0
  );
}

// One corner of a sprite's picture.
struct Corner {
  // In device pixels from its centre, before it is turned.
  vec2 offset;
  vec2 uv;
  float alpha;
  bool turns;
};

Corner stockCorner(float styleIndex, float scale) {
  // Half sizes, in device pixels.
  vec4 style = styles[int(styleIndex)];
  vec2 extent = style.xy * scale;
  vec2 drawn = extent.x < LEAST_OWN_HALF_SIZE ? vec2(LEAST_HALF_SIZE) : max(extent, LEAST_HALF_SIZE);

  // A small sprite's last two corners meet, which leaves one triangle around it.
  vec2 triangle = corner.y < 0.0 ? vec2(1.75 * corner.x, -1.0) : vec2(0.0, 2.0);
  vec2 point = drawn.x > MOST_TRIANGLE_HALF_SIZE ? corner.xy : triangle;
  vec4 level = levels[int(min(log2(drawn.y) + LEVEL_OFFSET, style.z))];
  float line = floor(styleIndex * (1.0 / STYLES_ACROSS));
  vec2 cell = level.xy + level.z * vec2(styleIndex - STYLES_ACROSS * line, line);
  vec2 uv = (cell + point * level.w) * (1.0 / vec2(BULLETS_WIDTH, BULLETS_HEIGHT));
  return Corner(point * drawn, uv, sqrt(min(extent.y / drawn.y, 1.0)), style.w > 0.0);
}

vec4 placeCorner(Sprite sprite, vec2 offset, bool turns) {
  vec2 position = sprite.position + turn(offset * sampling.z, turns ? sprite.heading : vec2(1.0, 0.0));
  return sprite.style == 0.0 ? NOWHERE : vec4(position * projection.xy + projection.zw, 0.0, 1.0);
}

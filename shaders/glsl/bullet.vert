uniform vec4 projection;
uniform vec4 sampling;
uniform vec4 palette[int(COLOR_COUNT)];
// See `BulletAtlas` in src/render/atlas/bullet-atlas.ts.
uniform vec4 styles[int(STYLE_COUNT)];
uniform vec4 levels[int(LEVEL_COUNT)];
varying vec2 uv;
varying vec4 tint;

#ifdef FLOAT_TEXTURES
// xy: which corner. z: the bullet's place in its batch. w: which of a texel's four looks is its own.
attribute vec4 corner;
attribute float batch;
uniform float first;
uniform float rowHeight;
uniform highp sampler2D motions;
uniform highp sampler2D looks;
#else
attribute vec2 corner;
attribute vec4 motion;
attribute float look;
#endif

void main() {
#ifdef FLOAT_TEXTURES
  vec2 texel = vec2((corner.z + 0.5) / BATCH, (first / BATCH + batch + 0.5) * rowHeight);
  vec4 motion = texture2D(motions, texel);
  float look = dot(texture2D(looks, texel), vec4(equal(corner.wwww, vec4(0.0, 1.0, 2.0, 3.0))));
#endif
  // Each field of the look, with all the fields above it.
  vec3 upper = floor(look * (1.0 / vec3(LOOK_COLOR, LOOK_SIZE, LOOK_GHOST)));
  float styleIndex = look - upper.x * LOOK_COLOR;
  int color = int(upper.x - upper.y * (LOOK_SIZE / LOOK_COLOR));
  float size = upper.y - upper.z * (LOOK_GHOST / LOOK_SIZE);

  // Half sizes, in device pixels.
  vec4 style = styles[int(styleIndex)];
  vec2 extent = style.xy * (sampling.y * exp2((size - SIZE_OF_SCALE_ONE) * (1.0 / SIZES_PER_DOUBLING)));
  vec2 drawn = extent.x < LEAST_OWN_HALF_SIZE ? vec2(LEAST_HALF_SIZE) : max(extent, LEAST_HALF_SIZE);
  tint = vec4(palette[color].rgb, sqrt(min(extent.y / drawn.y, 1.0)) * (1.0 - (1.0 - GHOST_ALPHA) * upper.z));

  // A small sprite's last two corners meet, which leaves one triangle around it.
  vec2 triangle = corner.y < 0.0 ? vec2(1.75 * corner.x, -1.0) : vec2(0.0, 2.0);
  vec2 point = drawn.x > MOST_TRIANGLE_HALF_SIZE ? corner.xy : triangle;
  vec4 level = levels[int(min(log2(drawn.y) + LEVEL_OFFSET, style.z))];
  float row = floor(styleIndex * (1.0 / STYLES_ACROSS));
  vec2 cell = level.xy + level.z * vec2(styleIndex - STYLES_ACROSS * row, row);
  uv = (cell + point * level.w) * (1.0 / vec2(BULLETS_WIDTH, BULLETS_HEIGHT));

  float speedSquared = dot(motion.zw, motion.zw);
  vec2 heading = speedSquared > 1e-20 ? motion.zw * inversesqrt(speedSquared) : vec2(0.0, 1.0);
  vec2 offset = turn(point * drawn * sampling.z, style.w > 0.0 ? heading : vec2(1.0, 0.0));
  vec2 position = motion.xy - sampling.x * motion.zw + offset;
  gl_Position = styleIndex == 0.0 ? NOWHERE : vec4(position * projection.xy + projection.zw, 0.0, 1.0);
}

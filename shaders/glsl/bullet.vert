uniform vec4 projection;
uniform vec4 sampling;
uniform vec4 palette[int(COLOR_COUNT)];
uniform vec4 styleCells[int(STYLE_COUNT)];
uniform vec4 styleExtents[int(STYLE_COUNT)];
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
  int style = int(look - upper.x * LOOK_COLOR);
  int color = int(upper.x - upper.y * (LOOK_SIZE / LOOK_COLOR));
  float size = upper.y - upper.z * (LOOK_GHOST / LOOK_SIZE);

  vec2 extent = styleExtents[style].xy * exp2((size - SIZE_OF_SCALE_ONE) * (1.0 / SIZES_PER_DOUBLING));
  vec2 drawn = max(extent, LEAST_HALF_SIZE / sampling.y);
  float strength = sqrt(extent.x * extent.y / (drawn.x * drawn.y));
  tint = vec4(palette[color].rgb, strength * (1.0 - (1.0 - GHOST_ALPHA) * upper.z));
  vec4 cell = styleCells[style];
  uv = cell.xy + corner.xy * cell.zw;

  float speedSquared = dot(motion.zw, motion.zw);
  vec2 direction = speedSquared > 1e-20 ? motion.zw * inversesqrt(speedSquared) : vec2(0.0, 1.0);
  vec2 position = motion.xy - sampling.x * motion.zw + turn(corner.xy * drawn, direction);
  gl_Position = style == 0 ? NOWHERE : vec4(position * projection.xy + projection.zw, 0.0, 1.0);
}

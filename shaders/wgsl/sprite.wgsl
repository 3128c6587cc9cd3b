// Ahead of the shaders that draw bullets. `SpriteRows` in src/engine/frame.ts says what they read.
struct Sprite {
  position: vec2f,
  heading: vec2f,
  // 0 for a hole, or for one that has gone.
  style: u32,
  color: vec3f,
  // Device pixels for each px of its style.
  scale: f32,
  alpha: f32,
  dressed: bool,
}

fn readSprite(record: u32) -> Sprite {
  let motion = motions[record];
  let look = select(u32(looks[record]), 0, ((gone[record >> 5] >> (record & 31)) & 1) != 0);
  let style = look % u32(LOOK_COLOR);
  let isShot = (style >= u32(FIRST_SHOT_STYLE) && style < u32(STYLE_COUNT)) || hasBit(look, LOOK_FRIENDLY);
  let color = min((look % u32(LOOK_SIZE)) / u32(LOOK_COLOR), u32(COLOR_COUNT) - 1);
  let size = f32((look % u32(LOOK_GHOST)) / u32(LOOK_SIZE));
  let speedSquared = dot(motion.zw, motion.zw);
  return Sprite(
    motion.xy + (rowAges[record / u32(BATCH)] - scene.sampling.x) * motion.zw,
    select(vec2f(0.0, 1.0), motion.zw * inverseSqrt(speedSquared), speedSquared > 1e-20),
    style,
    scene.palette[color].rgb,
    scene.sampling.y * exp2((size - SIZE_OF_SCALE_ONE) * (1.0 / SIZES_PER_DOUBLING)),
    select(1.0, GHOST_ALPHA, hasBit(look, LOOK_GHOST)) * select(1.0, scene.showing.y, isShot),
    hasBit(look, LOOK_DRESSED),
  );
}

// One corner of a sprite's picture.
struct Corner {
  // In device pixels from its centre, before it is turned.
  offset: vec2f,
  uv: vec2f,
  alpha: f32,
  turns: bool,
}

fn stockCorner(corner: vec2f, styleIndex: u32, scale: f32) -> Corner {
  // Half sizes, in device pixels.
  let style = tables.styles[styleIndex];
  let extent = style.xy * scale;
  let drawn = select(max(extent, vec2f(LEAST_HALF_SIZE)), vec2f(LEAST_HALF_SIZE), extent.x < LEAST_OWN_HALF_SIZE);

  // A small sprite's last two corners meet, which leaves one triangle around it.
  let triangle = select(vec2f(0.0, 2.0), vec2f(1.75 * corner.x, -1.0), corner.y < 0.0);
  let point = select(triangle, corner, drawn.x > MOST_TRIANGLE_HALF_SIZE);
  let level = tables.levels[u32(min(log2(drawn.y) + LEVEL_OFFSET, style.z))];
  let cell = level.xy + level.z * vec2f(vec2u(styleIndex % u32(STYLES_ACROSS), styleIndex / u32(STYLES_ACROSS)));
  let uv = (cell + point * level.w) * (1.0 / vec2f(BULLETS_WIDTH, BULLETS_HEIGHT));
  return Corner(point * drawn, uv, sqrt(min(extent.y / drawn.y, 1.0)), style.w > 0.0);
}

fn placeCorner(sprite: Sprite, offset: vec2f, turns: bool) -> vec4f {
  let position = sprite.position + turn(offset * scene.sampling.z, select(vec2f(1.0, 0.0), sprite.heading, turns));
  return select(toClip(position), NOWHERE, sprite.style == 0);
}

fn stockAt(uv: vec2f, tint: vec4f) -> vec4f {
  // Amounts of the bullet's colour, of white and of that colour squared, then alpha.
  let ink = textureSampleLevel(bulletAtlas, bulletSampler, uv, 0.0) * tint.a;
  return vec4f((ink.b * tint.rgb + ink.r) * tint.rgb + ink.g, ink.a);
}

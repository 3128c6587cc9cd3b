struct Bullet {
  @builtin(position) position: vec4f,
  @location(0) uv: vec2f,
  @location(1) @interpolate(flat, either) tint: vec4f,
}

@vertex
fn vertexMain(vertex: Vertex) -> Bullet {
  let corner = cornerOf(vertex);
  let motion = motions[recordOf(vertex)];
  let look = u32(looks[recordOf(vertex)]);
  let styleIndex = look % u32(LOOK_COLOR);
  let color = (look % u32(LOOK_SIZE)) / u32(LOOK_COLOR);
  let size = f32((look % u32(LOOK_GHOST)) / u32(LOOK_SIZE));

  // Half sizes, in device pixels.
  let style = tables.styles[styleIndex];
  let extent = style.xy * (scene.sampling.y * exp2((size - SIZE_OF_SCALE_ONE) * (1.0 / SIZES_PER_DOUBLING)));
  let drawn = select(max(extent, vec2f(LEAST_HALF_SIZE)), vec2f(LEAST_HALF_SIZE), extent.x < LEAST_OWN_HALF_SIZE);
  let alpha = sqrt(min(extent.y / drawn.y, 1.0)) * select(1.0, GHOST_ALPHA, look >= u32(LOOK_GHOST));

  // A small sprite's last two corners meet, which leaves one triangle around it.
  let triangle = select(vec2f(0.0, 2.0), vec2f(1.75 * corner.x, -1.0), corner.y < 0.0);
  let point = select(triangle, corner, drawn.x > MOST_TRIANGLE_HALF_SIZE);
  let level = tables.levels[u32(min(log2(drawn.y) + LEVEL_OFFSET, style.z))];
  let cell = level.xy + level.z * vec2f(vec2u(styleIndex % u32(STYLES_ACROSS), styleIndex / u32(STYLES_ACROSS)));
  let uv = (cell + point * level.w) * (1.0 / vec2f(BULLETS_WIDTH, BULLETS_HEIGHT));

  let speedSquared = dot(motion.zw, motion.zw);
  let heading = select(vec2f(0.0, 1.0), motion.zw * inverseSqrt(speedSquared), speedSquared > 1e-20);
  let position = project(motion, point * drawn, select(vec2f(1.0, 0.0), heading, style.w > 0.0));
  return Bullet(select(position, NOWHERE, styleIndex == 0), uv, vec4f(scene.palette[color].rgb, alpha));
}

@fragment
fn fragmentMain(bullet: Bullet) -> @location(0) vec4f {
  // Amounts of the bullet's colour, of white and of that colour squared, then alpha.
  let ink = textureSampleLevel(bulletAtlas, bulletSampler, bullet.uv, 0.0) * bullet.tint.a;
  return vec4f((ink.b * bullet.tint.rgb + ink.r) * bullet.tint.rgb + ink.g, ink.a);
}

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
  let style = look % u32(LOOK_COLOR);
  let color = (look % u32(LOOK_SIZE)) / u32(LOOK_COLOR);
  let size = f32((look % u32(LOOK_GHOST)) / u32(LOOK_SIZE));

  let extent = styles.extents[style].xy * exp2((size - SIZE_OF_SCALE_ONE) * (1.0 / SIZES_PER_DOUBLING));
  let drawn = max(extent, vec2f(LEAST_HALF_SIZE / scene.sampling.y));
  let strength = sqrt(extent.x * extent.y / (drawn.x * drawn.y));
  let tint = vec4f(scene.palette[color].rgb, strength * select(1.0, GHOST_ALPHA, look >= u32(LOOK_GHOST)));
  let cell = styles.cells[style];

  let speedSquared = dot(motion.zw, motion.zw);
  let direction = select(vec2f(0.0, 1.0), motion.zw * inverseSqrt(speedSquared), speedSquared > 1e-20);
  let position = select(project(motion, corner * drawn, direction), NOWHERE, style == 0);
  return Bullet(position, cell.xy + corner * cell.zw, tint);
}

@fragment
fn fragmentMain(bullet: Bullet) -> @location(0) vec4f {
  // Amounts of the bullet's colour, of white and of that colour squared, then alpha.
  let ink = textureSample(bulletAtlas, bulletSampler, bullet.uv) * bullet.tint.a;
  return vec4f((ink.b * bullet.tint.rgb + ink.r) * bullet.tint.rgb + ink.g, ink.a);
}

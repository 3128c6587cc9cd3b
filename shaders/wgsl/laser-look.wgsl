// Ahead of the shaders that draw lasers. `Shape.laser` in src/engine/frame.ts says what their quads hold.

fn laserHas(quad: Quad, bit: f32) -> bool {
  return hasBit(u32(quad.paint.w), bit);
}

fn laserStyle(quad: Quad) -> u32 {
  return (u32(quad.paint.w) % u32(LASER_COLORED)) >> 1;
}

// A warning is the same thin line in every style.
fn isPictured(quad: Quad) -> bool {
  let isOwn = OWN_STYLE_COUNT > 0.0 && !laserHas(quad, 1.0) && laserStyle(quad) >= u32(FIRST_OWN_STYLE);
  return isOwn && ownStyle(laserStyle(quad)).hasPicture;
}

fn laserTint(quad: Quad) -> vec4f {
  let named = scene.palette[u32(clamp(quad.paint.x, 0.0, COLOR_COUNT - 1.0))].rgb;
  let color = select(named, unpack4x8unorm(u32(-1.0 - quad.paint.x)).bgr, quad.paint.x < 0.0);
  return vec4f(color, saturate(quad.paint.y) * select(1.0, scene.showing.y, laserHas(quad, LASER_FRIENDLY)));
}

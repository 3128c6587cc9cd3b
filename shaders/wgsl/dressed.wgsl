// All the bullets of a frame in which some have an own style or colour, an alpha or a spin.
struct Bullet {
  @builtin(position) position: vec4f,
  // xyz: the place in an atlas, and the mipmap level. w: 1 for the image atlas, 0 for the stock one.
  @location(0) place: vec4f,
  @location(1) @interpolate(flat, either) tint: vec4f,
}

@vertex
fn vertexMain(vertex: Vertex) -> Bullet {
  let corner = cornerOf(vertex);
  let sprite = readSprite(recordOf(vertex));
  let dress = select(vec2u(0xffffffff, sprite.style), dresses[recordOf(vertex)], sprite.dressed);
  let paint = unpack4x8unorm(dress.x);
  let styleIndex = dress.y % u32(DRESS_OWN_COLOR);
  let color = select(sprite.color, paint.rgb, hasBit(dress.y, DRESS_OWN_COLOR));
  let alpha = sprite.alpha * paint.a;
  let spin = select(vec2f(1.0, 0.0), directionOf(f32(dress.y >> 16) * (360.0 / 65536.0)), dress.y > 0xffff);

  let isOwn = OWN_STYLE_COUNT > 0.0 && styleIndex >= u32(FIRST_OWN_STYLE);
  let own = ownStyle(styleIndex);
  if (isOwn && own.hasPicture) {
    // What is thinner than a pixel is drawn a pixel wide, and fainter.
    let size = own.size * sprite.scale;
    let drawn = max(size, vec2f(0.5));
    let tint = select(vec3f(1.0), color, own.tints && hasBit(dress.y, DRESS_COLORED));
    return Bullet(
      placeCorner(sprite, turn(corner * drawn, spin), own.turns),
      vec4f(placeInCell(table[own.cell], corner, drawn), 1.0),
      vec4f(tint, own.covers) * (alpha * size.x * size.y / (drawn.x * drawn.y)),
    );
  }
  let stockStyle = select(min(styleIndex, u32(STYLE_COUNT) - 1), own.cell, isOwn);
  let stock = stockCorner(corner, stockStyle, sprite.scale * select(1.0, own.size.x, isOwn));
  let position = placeCorner(sprite, turn(stock.offset, spin), stock.turns);
  return Bullet(position, vec4f(stock.uv, 0.0, 0.0), vec4f(color, alpha * stock.alpha));
}

@fragment
fn fragmentMain(bullet: Bullet) -> @location(0) vec4f {
  if (OWN_STYLE_COUNT > 0.0 && bullet.place.w > 0.5) {
    return pictureAt(bullet.place.xyz) * bullet.tint;
  }
  return stockAt(bullet.place.xy, bullet.tint);
}

struct Bullet {
  @builtin(position) position: vec4f,
  @location(0) uv: vec2f,
  @location(1) @interpolate(flat, either) tint: vec4f,
}

@vertex
fn vertexMain(vertex: Vertex) -> Bullet {
  let sprite = readSprite(recordOf(vertex));
  let stock = stockCorner(cornerOf(vertex), sprite.style, sprite.scale);
  return Bullet(placeCorner(sprite, stock.offset, stock.turns), stock.uv, vec4f(sprite.color, sprite.alpha * stock.alpha));
}

@fragment
fn fragmentMain(bullet: Bullet) -> @location(0) vec4f {
  return stockAt(bullet.uv, bullet.tint);
}

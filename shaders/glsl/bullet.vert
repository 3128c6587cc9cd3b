varying vec2 uv;
varying vec4 tint;

void main() {
  Sprite sprite = readSprite();
  Corner stock = stockCorner(sprite.style, sprite.scale);
  uv = stock.uv;
  tint = vec4(sprite.color, sprite.alpha * stock.alpha);
  gl_Position = placeCorner(sprite, stock.offset, stock.turns);
}

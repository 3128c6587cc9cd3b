// All the bullets of a frame in which some have an own style or colour, an alpha or a spin.
#ifdef FLOAT_TEXTURES
uniform highp sampler2D dresses;
#else
attribute vec4 dressColor;
attribute vec4 dressStyle;
#endif

// xyz: the place in an atlas, and the mipmap bias. w: 1 for the image atlas, 0 for the stock one.
varying vec4 place;
varying vec4 tint;

void main() {
  Sprite sprite = readSprite();
#ifdef FLOAT_TEXTURES
  vec4 dressColor = texture2D(dresses, vec2((corner.z + 0.25) / BATCH, row.x));
  vec4 dressStyle = texture2D(dresses, vec2((corner.z + 0.75) / BATCH, row.x));
#endif
  vec4 bytes = floor(dressStyle * 255.0 + 0.5);
  vec2 halves = sprite.dressed ? bytes.xz + 256.0 * bytes.yw : vec2(sprite.style, 0.0);
  float styleIndex = mod(halves.x, DRESS_OWN_COLOR);
  vec3 color = bitOf(halves.x, DRESS_OWN_COLOR) > 0.0 ? dressColor.rgb : sprite.color;
  float alpha = sprite.alpha * (sprite.dressed ? dressColor.a : 1.0);
  float angle = (halves.y / 32768.0 - 1.0) * 3.14159265;
  vec2 spin = halves.y > 0.0 ? -normalize(vec2(cos(angle), sin(angle))) : vec2(1.0, 0.0);

  bool isOwn = OWN_STYLE_COUNT > 0.0 && styleIndex >= FIRST_OWN_STYLE;
  OwnStyle own = ownStyle(styleIndex);
  if (isOwn && own.hasPicture) {
    // What is thinner than a pixel is drawn a pixel wide, and fainter.
    vec2 size = own.size * sprite.scale;
    vec2 drawn = max(size, 0.5);
    bool tinted = own.tints && bitOf(halves.x, DRESS_COLORED) > 0.0;
    place = vec4(placeInCell(tableEntry(own.cell), corner.xy, drawn), 1.0);
    tint = vec4(tinted ? color : vec3(1.0), own.covers) * (alpha * size.x * size.y / (drawn.x * drawn.y));
    gl_Position = placeCorner(sprite, turn(corner.xy * drawn, spin), own.turns);
  } else {
    float stockStyle = isOwn ? own.cell : min(styleIndex, STYLE_COUNT - 1.0);
    Corner stock = stockCorner(stockStyle, sprite.scale * (isOwn ? own.size.x : 1.0));
    place = vec4(stock.uv, 0.0, 0.0);
    tint = vec4(color, alpha * stock.alpha);
    gl_Position = placeCorner(sprite, turn(stock.offset, spin), stock.turns);
  }
}

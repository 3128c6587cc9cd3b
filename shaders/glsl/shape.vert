// Lengths from here on are in device pixels.
// xy: the place within the shape. zw: its half size. For an image: the place in the atlas, and its alpha.
varying vec4 place;
varying vec4 color;
// x: the shape. y: the outline's width, or the whitening. z: the corners' radius, or the mipmap bias.
varying vec3 style;

void main() {
  readQuad();
  float shape = form.w;
  vec2 size = abs(form.xy) * sampling.y;
  float alpha = clamp(paint.y, 0.0, 1.0);
  vec2 offset;

  if (IMAGES && shape >= SHAPE_IMAGE) {
    vec4 cell = tableEntry(min(shape - SHAPE_IMAGE, IMAGE_COUNT));
    vec3 inAtlas = placeInCell(cell, corner.xy, size);
    // A negative size mirrors the image.
    offset = corner.xy * form.xy * sampling.y;
    place = vec4(inAtlas.xy, alpha, 1.0);
    style = vec3(SHAPE_IMAGE, clamp(paint.w, 0.0, 1.0), inAtlas.z);
    if (cell.z == 0.0) alpha = 0.0;
  } else {
    // What is thinner than a pixel is drawn a pixel wide, and fainter.
    vec2 drawn = max(size, shape == SHAPE_GLOW ? 1.5 : 0.5);
    alpha *= size.x * size.y / (drawn.x * drawn.y);
    offset = corner.xy * (drawn + (shape == SHAPE_GLOW ? 0.0 : 0.5));
    place = vec4(offset, drawn);
    float outline = paint.w > 0.0 ? paint.w * sampling.y : 4.0 * (drawn.x + drawn.y);
    style = vec3(shape, outline, shape == SHAPE_RECTANGLE ? 0.0 : min(drawn.x, drawn.y));
  }

  color = vec4(unpackColor(paint.x), 1.0 - clamp(paint.z, 0.0, 1.0)) * alpha;
  gl_Position = alpha > 0.0 ? project(offset) : NOWHERE;
}

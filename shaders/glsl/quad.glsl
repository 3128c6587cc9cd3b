// Ahead of the vertex shaders that draw quads. `Quad` in src/engine/frame.ts names the twelve numbers.
uniform vec4 projection;
uniform vec4 sampling;

#ifdef FLOAT_TEXTURES
// xy: which corner. z: the quad's place in its batch.
attribute vec4 corner;
attribute float batch;
uniform float first;
uniform float rowHeight;
uniform highp sampler2D quads;
uniform highp sampler2D imageCells;
vec4 motion;
vec4 form;
vec4 paint;

void readQuad() {
  float place = (first + corner.z) / BATCH;
  vec2 texel = vec2(fract(place), (floor(place) + batch + 0.5) * rowHeight);
  vec2 across = vec2(1.0 / (3.0 * BATCH), 0.0);
  motion = texture2D(quads, texel + 0.5 * across);
  form = texture2D(quads, texel + 1.5 * across);
  paint = texture2D(quads, texel + 2.5 * across);
}

vec4 imageCell(float index) {
  return texture2D(imageCells, vec2((index + 0.5) / IMAGE_CELLS, 0.5));
}
#else
attribute vec2 corner;
attribute vec4 motion;
attribute vec4 form;
attribute vec4 paint;
uniform vec4 imageCells[int(IMAGE_CELLS)];

void readQuad() {}

vec4 imageCell(float index) {
  return imageCells[int(index)];
}
#endif

// `offset` is in device pixels from the quad's centre, along its angle and across it.
vec4 project(vec2 offset) {
  float angle = radians(mod(form.z + 180.0, 360.0) - 180.0);
  vec2 direction = normalize(vec2(cos(angle), sin(angle)));
  vec2 position = motion.xy - sampling.x * motion.zw + turn(offset * sampling.z, direction);
  return vec4(position * projection.xy + projection.zw, 0.0, 1.0);
}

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
vec4 motion;
vec4 form;
vec4 paint;

// One of the three parts of the quad that comes `steps` after this one.
vec4 neighbourPart(float steps, float part) {
  float place = (first + corner.z + steps) / BATCH;
  return texture2D(quads, vec2(fract(place) + (part + 0.5) / (3.0 * BATCH), (floor(place) + batch + 0.5) * rowHeight));
}

void readQuad() {
  motion = neighbourPart(0.0, 0.0);
  form = neighbourPart(0.0, 1.0);
  paint = neighbourPart(0.0, 2.0);
}
#else
attribute vec2 corner;
attribute vec4 motion;
attribute vec4 form;
attribute vec4 paint;

// Attributes show a quad nothing of its neighbours.
vec4 neighbourPart(float steps, float part) {
  return vec4(0.0);
}

void readQuad() {}
#endif

vec2 directionOf(float degrees) {
  float angle = radians(mod(degrees + 180.0, 360.0) - 180.0);
  return normalize(vec2(cos(angle), sin(angle)));
}

vec4 toClip(vec2 position) {
  return vec4(position * projection.xy + projection.zw, 0.0, 1.0);
}

// `offset` is in device pixels from the quad's centre, along its angle and across it.
vec4 project(vec2 offset) {
  return toClip(motion.xy - sampling.x * motion.zw + turn(offset * sampling.z, directionOf(form.z)));
}

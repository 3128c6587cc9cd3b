// Ahead of every shader, after the numbers of src/render/shader-constants.ts. ../wgsl draws the same picture.
#ifdef GL_FRAGMENT_PRECISION_HIGH
precision highp float;
#else
precision mediump float;
#endif

// Up to half a step of an 8-bit channel, either way: enough to hide the bands in a dim gradient.
float dither(vec2 pixel) {
  return (fract(dot(pixel, vec2(0.7548777, 0.5698403))) - 0.5) / 255.0;
}

// How much of a pixel a shape covers, given its signed distance in device pixels.
float coverage(float gap) {
  return clamp(0.5 - gap, 0.0, 1.0);
}

vec2 turn(vec2 point, vec2 direction) {
  return vec2(point.x * direction.x - point.y * direction.y, point.x * direction.y + point.y * direction.x);
}

// 1 if a whole number has the bit of this value, or else 0.
float bitOf(float number, float value) {
  return step(0.5, fract(number * (0.5 / value)));
}

// From 0xRRGGBB.
vec3 unpackColor(float color) {
  vec3 upper = floor(color * (1.0 / vec3(65536.0, 256.0, 1.0)));
  return (upper - 256.0 * vec3(0.0, upper.xy)) / 255.0;
}

// A quad whose corners all lie here is clipped away.
const vec4 NOWHERE = vec4(2.0, 2.0, 2.0, 1.0);

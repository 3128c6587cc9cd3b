// One triangle over the whole field: the backdrop's gradient, the veil that dims the backdrop, or the flash.
attribute vec2 corner;
uniform vec4 top;
uniform vec4 bottom;
varying vec4 color;

void main() {
  color = mix(bottom, top, 0.5 + 0.5 * corner.y);
  gl_Position = vec4(corner, 0.0, 1.0);
}

varying vec2 uv;
varying vec4 tint;

void main() {
  gl_FragColor = stockAt(uv, tint);
}

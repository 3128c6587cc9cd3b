uniform sampler2D atlas;
varying vec2 uv;
varying vec4 tint;

void main() {
  // Amounts of the bullet's colour, of white and of that colour squared, then alpha.
  vec4 ink = texture2D(atlas, uv) * tint.a;
  gl_FragColor = vec4((ink.b * tint.rgb + ink.r) * tint.rgb + ink.g, ink.a);
}

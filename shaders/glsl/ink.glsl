// Ahead of the fragment shaders that draw stock styles.
uniform sampler2D atlas;

vec4 stockAt(vec2 uv, vec4 tint) {
  // Amounts of the bullet's colour, of white and of that colour squared, then alpha.
  vec4 ink = texture2D(atlas, uv) * tint.a;
  return vec4((ink.b * tint.rgb + ink.r) * tint.rgb + ink.g, ink.a);
}

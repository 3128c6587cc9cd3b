varying vec4 place;
varying vec4 tint;

void main() {
  // Outside the branch, where a mipmap's level would be undefined.
  vec4 picture = OWN_STYLE_COUNT > 0.0 ? pictureAt(place.xyz) * tint : vec4(0.0);
  gl_FragColor = place.w > 0.5 ? picture : stockAt(place.xy, tint);
}

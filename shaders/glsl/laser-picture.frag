varying vec3 place;
varying vec4 color;

void main() {
  gl_FragColor = pictureAt(place) * color;
}

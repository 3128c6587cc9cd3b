// Ahead of the fragment shaders that draw from the image atlas. `place` is what `placeInCell` gave.
uniform sampler2D images;

vec4 pictureAt(vec3 place) {
  const vec2 SIZE = vec2(IMAGES_WIDTH, IMAGES_HEIGHT);
  bool snaps = HAS_PIXEL_ART > 0.0 && place.z < UNSMOOTHED + 1.0;
  return texture2D(images, snaps ? (floor(place.xy * SIZE) + 0.5) / SIZE : place.xy, place.z);
}

// Ahead of the vertex shaders that draw lasers. `Shape.laser` in src/engine/frame.ts says what their quads hold.
uniform vec4 palette[int(COLOR_COUNT)];

bool isWarning() {
  return bitOf(paint.w, 1.0) > 0.0;
}

float laserStyle() {
  return floor(mod(paint.w, LASER_COLORED) / 2.0);
}

// A warning is the same thin line in every style.
bool isPictured() {
  if (OWN_STYLE_COUNT == 0.0 || isWarning() || laserStyle() < FIRST_OWN_STYLE) return false;
  return ownStyle(laserStyle()).hasPicture;
}

vec4 laserTint() {
  vec3 color = paint.x < 0.0 ? unpackColor(-1.0 - paint.x) : palette[int(clamp(paint.x, 0.0, COLOR_COUNT - 1.0))].rgb;
  return vec4(color, clamp(paint.y, 0.0, 1.0) * mix(1.0, showing.y, bitOf(paint.w, LASER_FRIENDLY)));
}

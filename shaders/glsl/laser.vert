// CORES says which of a laser's two passes this is. Lengths from here on are in device pixels.
// xy: the place within the capsule. z: half the length of its spine. w: its radius.
varying vec4 place;
varying vec4 tint;
// x: the halo's width. y: 1 for a laser that hurts, 0 for a warning.
varying vec2 style;

void main() {
  readQuad();
  float harmful = isWarning() ? 0.0 : 1.0;
  float spine = max(form.x - form.y, 0.0) * sampling.y;
  float radius = max(mix(WARNING_RADIUS_PX, form.y, harmful) * sampling.y, 0.6);
  float halo = min(1.3 * radius + 3.0 * sampling.y, WIDEST_HALO_PX * sampling.y);
  vec2 offset = corner.xy * (vec2(spine, 0.0) + radius + (CORES ? halo : 0.5));
  place = vec4(offset, spine, radius);
  tint = laserTint();
  style = vec2(halo, harmful);
  gl_Position = isPictured() ? NOWHERE : project(offset);
}

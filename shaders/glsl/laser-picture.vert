// An own style's picture, stretched along a straight laser or along all the segments of a trail.
varying vec3 place;
varying vec4 color;

// Where a segment ends on this corner's side. It meets the next in a mitre, so that a curve has no gap or overlap.
vec2 trailCorner(float halfWidth) {
  vec2 direction = directionOf(form.z);
  vec2 end = motion.xy + corner.x * (form.x - form.y) * direction;
  vec4 nextMotion = neighbourPart(-corner.x, 0.0);
  vec4 nextForm = neighbourPart(-corner.x, 1.0);
  vec2 nextDirection = directionOf(nextForm.z);
  vec2 nextEnd = nextMotion.xy - corner.x * (nextForm.x - nextForm.y) * nextDirection;
  bool joined = neighbourPart(-corner.x, 2.0).z == paint.z - corner.x && distance(end, nextEnd) < 0.05;
  vec2 moved = joined && corner.x < 0.0 ? nextMotion.zw : motion.zw;
  vec2 between = joined && dot(direction, nextDirection) > -0.5 ? normalize(direction + nextDirection) : direction;
  vec2 across = vec2(-between.y, between.x) * (corner.y * halfWidth / dot(between, direction));
  return end - sampling.x * moved + across;
}

void main() {
  readQuad();
  OwnStyle style = ownStyle(laserStyle());
  vec4 cell = tableEntry(style.cell);
  vec4 tint = laserTint();
  bool tinted = style.tints && bitOf(paint.w, LASER_COLORED) > 0.0;
  color = vec4(tinted ? tint.rgb : vec3(1.0), style.covers) * tint.a;

  float segments = floor(paint.z / TRAIL_SEGMENTS);
  if (segments == 0.0) {
    place = placeInCell(cell, corner.xy, form.xy * sampling.y);
    gl_Position = project(corner.xy * form.xy * sampling.y);
  } else {
    float index = paint.z - segments * TRAIL_SEGMENTS - 1.0;
    float halfWidth = style.size.y * (style.radius > 0.0 ? form.y / style.radius : 1.0);
    float along = 1.0 - (2.0 * index + 1.0 - corner.x) / segments;
    place = placeInCell(cell, vec2(along, corner.y), vec2(segments * (form.x - form.y) + 1e-3, halfWidth) * sampling.y);
    gl_Position = toClip(trailCorner(halfWidth));
  }
  if (!isPictured()) gl_Position = NOWHERE;
}

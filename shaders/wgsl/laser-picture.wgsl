// An own style's picture, stretched along a straight laser or along all the segments of a trail.
struct Ribbon {
  @builtin(position) position: vec4f,
  @location(0) place: vec3f,
  @location(1) @interpolate(flat, either) color: vec4f,
}

// Where a segment ends on this corner's side. It meets the next in a mitre, so that a curve has no gap or overlap.
fn trailCorner(record: u32, corner: vec2f, halfWidth: f32) -> vec2f {
  let quad = quads[record];
  let next = quads[max(i32(record) - i32(corner.x), 0)];
  let direction = directionOf(quad.form.z);
  let end = quad.motion.xy + corner.x * (quad.form.x - quad.form.y) * direction;
  let nextDirection = directionOf(next.form.z);
  let nextEnd = next.motion.xy - corner.x * (next.form.x - next.form.y) * nextDirection;
  let joined = next.paint.z == quad.paint.z - corner.x && distance(end, nextEnd) < 0.05;
  let moved = select(quad.motion.zw, next.motion.zw, joined && corner.x < 0.0);
  let between = select(direction, normalize(direction + nextDirection), joined && dot(direction, nextDirection) > -0.5);
  let across = vec2f(-between.y, between.x) * (corner.y * halfWidth / dot(between, direction));
  return end - scene.sampling.x * moved + across;
}

@vertex
fn vertexMain(vertex: Vertex) -> Ribbon {
  let corner = cornerOf(vertex);
  let quad = quads[recordOf(vertex)];
  let scale = scene.sampling.y;
  let style = ownStyle(laserStyle(quad));
  let cell = table[style.cell];
  let tint = laserTint(quad);
  var out: Ribbon;
  out.color = vec4f(select(vec3f(1.0), tint.rgb, style.tints && laserHas(quad, LASER_COLORED)), style.covers) * tint.a;

  let segments = floor(quad.paint.z / TRAIL_SEGMENTS);
  if (segments == 0.0) {
    out.place = placeInCell(cell, corner, quad.form.xy * scale);
    out.position = projectQuad(quad, corner * quad.form.xy * scale);
  } else {
    let index = quad.paint.z - segments * TRAIL_SEGMENTS - 1.0;
    let halfWidth = style.size.y * select(1.0, quad.form.y / style.radius, style.radius > 0.0);
    let along = 1.0 - (2.0 * index + 1.0 - corner.x) / segments;
    let size = vec2f(segments * (quad.form.x - quad.form.y) + 1e-3, halfWidth);
    out.place = placeInCell(cell, vec2f(along, corner.y), size * scale);
    out.position = toClip(trailCorner(recordOf(vertex), corner, halfWidth));
  }
  out.position = select(NOWHERE, out.position, isPictured(quad));
  return out;
}

@fragment
fn fragmentMain(ribbon: Ribbon) -> @location(0) vec4f {
  return pictureAt(ribbon.place) * ribbon.color;
}

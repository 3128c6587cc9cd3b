// SOLIDS, POLYGONS, GLOWS and IMAGES say which shapes this program draws: see src/render/passes.ts.

const PI = 3.14159265;

// Lengths are in device pixels.
struct Shape {
  @builtin(position) position: vec4f,
  // xy: the place within the shape. zw: its half size. For an image: the place in the atlas, and its alpha.
  @location(0) place: vec4f,
  @location(1) @interpolate(flat, either) color: vec4f,
  // x: the shape. y: the outline's width, or the whitening. z: the corners' radius, or the mipmap level.
  @location(2) @interpolate(flat, either) style: vec3f,
}

@vertex
fn vertexMain(vertex: Vertex) -> Shape {
  let corner = cornerOf(vertex);
  let quad = quads[recordOf(vertex)];
  let shape = quad.form.w;
  let size = abs(quad.form.xy) * scene.sampling.y;
  var alpha = saturate(quad.paint.y);
  var offset: vec2f;
  var out: Shape;

  if (IMAGES && shape >= SHAPE_IMAGE) {
    let cell = table[u32(min(shape - SHAPE_IMAGE, IMAGE_COUNT))];
    let inAtlas = placeInCell(cell, corner, size);
    // A negative size mirrors the image.
    offset = corner * quad.form.xy * scene.sampling.y;
    out.place = vec4f(inAtlas.xy, alpha, 1.0);
    out.style = vec3f(SHAPE_IMAGE, saturate(quad.paint.w), inAtlas.z);
    alpha = select(alpha, 0.0, cell.z == 0.0);
  } else {
    // What is thinner than a pixel is drawn a pixel wide, and fainter.
    let drawn = max(size, vec2f(select(0.5, 1.5, shape == SHAPE_GLOW)));
    alpha *= size.x * size.y / (drawn.x * drawn.y);
    offset = corner * (drawn + select(0.5, 0.0, shape == SHAPE_GLOW));
    out.place = vec4f(offset, drawn);
    let outline = select(4.0 * (drawn.x + drawn.y), quad.paint.w * scene.sampling.y, quad.paint.w > 0.0);
    out.style = vec3f(shape, outline, select(min(drawn.x, drawn.y), 0.0, shape == SHAPE_RECTANGLE));
  }

  out.color = vec4f(unpack4x8unorm(u32(quad.paint.x)).bgr, 1.0 - saturate(quad.paint.z)) * alpha;
  out.position = select(NOWHERE, projectQuad(quad, offset), alpha > 0.0);
  return out;
}

// Exact for a circle, and close near the edge of any ellipse.
fn ellipse(point: vec2f, size: vec2f) -> f32 {
  let unit = point / size;
  let level = length(unit) + 1e-6;
  return (level - 1.0) * level / (length(unit / size) + 1e-6 / size.x);
}

fn roundedBox(point: vec2f, size: vec2f, radius: f32) -> f32 {
  let beyond = abs(point) - size + radius;
  return length(max(beyond, vec2f(0.0))) + min(max(beyond.x, beyond.y), 0.0) - radius;
}

fn polygon(point: vec2f, radius: f32, corners: f32) -> f32 {
  let wedge = 2.0 * PI / corners;
  let facing = (floor(atan2(point.y, point.x + 1e-6) / wedge) + 0.5) * wedge;
  return dot(point, vec2f(cos(facing), sin(facing))) - radius * cos(0.5 * wedge);
}

fn solid(in: Shape) -> vec4f {
  let shape = in.style.x;
  let box = roundedBox(in.place.xy, in.place.zw, in.style.z);
  var gap = select(box, ellipse(in.place.xy, in.place.zw), shape == SHAPE_ELLIPSE);
  if (POLYGONS && shape > SHAPE_POLYGON) {
    gap = polygon(in.place.xy, in.place.z, shape - SHAPE_POLYGON);
  }
  return in.color * (coverage(gap) - coverage(gap + in.style.y));
}

fn glow(in: Shape) -> vec4f {
  let unit = in.place.xy / in.place.zw;
  let nearness = max(0.0, 1.0 - dot(unit, unit));
  let light = in.color * (nearness * nearness * nearness);
  return vec4f(light.rgb + dither(in.position.xy) * min(1.0, 8.0 * nearness), light.a);
}

fn image(in: Shape) -> vec4f {
  let texel = pictureAt(vec3f(in.place.xy, in.style.z));
  return vec4f(mix(texel.rgb * in.color.rgb, vec3f(texel.a * in.place.z), in.style.y), texel.a * in.color.a);
}

@fragment
fn fragmentMain(in: Shape) -> @location(0) vec4f {
  if (IMAGES && (!SOLIDS || in.style.x == SHAPE_IMAGE)) {
    return image(in);
  }
  if (GLOWS && (!SOLIDS || in.style.x == SHAPE_GLOW)) {
    return glow(in);
  }
  return solid(in);
}

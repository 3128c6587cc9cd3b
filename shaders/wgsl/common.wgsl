// Ahead of every shader, after the numbers of src/render/shader-constants.ts. ../glsl draws the same picture.

// Laid out by src/render/uniforms.ts.
struct Scene {
  projection: vec4f,
  sampling: vec4f,
  showing: vec4f,
  backdropTop: vec4f,
  backdropBottom: vec4f,
  flash: vec4f,
  veil: vec4f,
  palette: array<vec4f, i32(COLOR_COUNT)>,
}

// See `BulletAtlas` in src/render/atlas/bullet-atlas.ts.
struct BulletTables {
  styles: array<vec4f, i32(STYLE_COUNT)>,
  levels: array<vec4f, i32(LEVEL_COUNT)>,
}

// `Quad` in src/engine/frame.ts names the twelve numbers.
struct Quad {
  motion: vec4f,
  form: vec4f,
  paint: vec4f,
}

@group(0) @binding(0) var<uniform> scene: Scene;
@group(0) @binding(1) var<uniform> tables: BulletTables;
@group(0) @binding(2) var<storage> motions: array<vec4f>;
@group(0) @binding(3) var<storage> looks: array<f32>;
@group(0) @binding(4) var<storage> quads: array<Quad>;
@group(0) @binding(5) var<storage> table: array<vec4f>;
@group(0) @binding(6) var bulletAtlas: texture_2d<f32>;
@group(0) @binding(7) var imageAtlas: texture_2d<f32>;
@group(0) @binding(8) var bulletSampler: sampler;
@group(0) @binding(9) var imageSampler: sampler;
@group(0) @binding(10) var<storage> rowAges: array<f32>;
@group(0) @binding(11) var<storage> gone: array<u32>;
@group(0) @binding(12) var<storage> dresses: array<vec2u>;

// A quad whose corners all lie here is clipped away.
const NOWHERE = vec4f(2.0, 2.0, 2.0, 1.0);

// An instance is a batch of quads with four vertices each. The draw's base vertex picks the first of them.
struct Vertex {
  @builtin(vertex_index) index: u32,
  @builtin(instance_index) batch: u32,
}

fn recordOf(vertex: Vertex) -> u32 {
  return (vertex.index >> 2) + vertex.batch * u32(BATCH);
}

fn cornerOf(vertex: Vertex) -> vec2f {
  return vec2f(f32((vertex.index & 1) << 1), f32(vertex.index & 2)) - 1.0;
}

// Up to half a step of an 8-bit channel, either way: enough to hide the bands in a dim gradient.
fn dither(pixel: vec2f) -> f32 {
  return (fract(dot(pixel, vec2f(0.7548777, 0.5698403))) - 0.5) / 255.0;
}

// How much of a pixel a shape covers, given its signed distance in device pixels.
fn coverage(gap: f32) -> f32 {
  return saturate(0.5 - gap);
}

fn hasBit(number: u32, value: f32) -> bool {
  return (number & u32(value)) != 0;
}

fn turn(point: vec2f, direction: vec2f) -> vec2f {
  return point.x * direction + point.y * vec2f(-direction.y, direction.x);
}

fn toClip(position: vec2f) -> vec4f {
  return vec4f(position * scene.projection.xy + scene.projection.zw, 0.0, 1.0);
}

fn directionOf(degrees: f32) -> vec2f {
  let angle = radians(degrees - 360.0 * round(degrees / 360.0));
  return normalize(vec2f(cos(angle), sin(angle)));
}

// `offset` is in device pixels from the quad's centre, along its angle and across it.
fn projectQuad(quad: Quad, offset: vec2f) -> vec4f {
  let centre = quad.motion.xy - scene.sampling.x * quad.motion.zw;
  return toClip(centre + turn(offset, directionOf(quad.form.z)) * scene.sampling.z);
}

// One triangle over the whole field: the backdrop's gradient, or else the FLASH, or the VEIL that dims the backdrop.

struct Wash {
  @builtin(position) position: vec4f,
  @location(0) color: vec4f,
}

@vertex
fn vertexMain(@builtin(vertex_index) index: u32) -> Wash {
  let corner = 2.0 * vec2f(f32((index & 1) << 1), f32(index & 2)) - 1.0;
  let backdrop = mix(scene.backdropBottom, scene.backdropTop, 0.5 + 0.5 * corner.y);
  return Wash(vec4f(corner, 0.0, 1.0), select(select(backdrop, scene.veil, VEIL), scene.flash, FLASH));
}

@fragment
fn fragmentMain(wash: Wash) -> @location(0) vec4f {
  return vec4f(wash.color.rgb + 0.98 * dither(wash.position.xy), wash.color.a);
}

// CORES says which of a laser's two passes this is.

// Lengths are in device pixels.
struct Laser {
  @builtin(position) position: vec4f,
  // xy: the place within the capsule. z: half the length of its spine. w: its radius.
  @location(0) place: vec4f,
  @location(1) @interpolate(flat, either) tint: vec4f,
  // x: the halo's width. y: 1 for a laser that hurts, 0 for a warning.
  @location(2) @interpolate(flat, either) style: vec2f,
}

@vertex
fn vertexMain(vertex: Vertex) -> Laser {
  let quad = quads[recordOf(vertex)];
  let scale = scene.sampling.y;
  let harmful = select(1.0, 0.0, laserHas(quad, 1.0));
  let spine = max(quad.form.x - quad.form.y, 0.0) * scale;
  let radius = max(mix(WARNING_RADIUS_PX, quad.form.y, harmful) * scale, 0.6);
  let halo = min(1.3 * radius + 3.0 * scale, WIDEST_HALO_PX * scale);
  let offset = cornerOf(vertex) * (vec2f(spine, 0.0) + radius + select(0.5, halo, CORES));
  let position = select(projectQuad(quad, offset), NOWHERE, isPictured(quad));
  return Laser(position, vec4f(offset, spine, radius), laserTint(quad), vec2f(halo, harmful));
}

// One flat colour, so that the overlaps in a chain do not show. They would when it is see-through, so it fades first.
fn body(laser: Laser, fromSpine: f32) -> vec4f {
  let tint = laser.tint;
  return vec4f(0.6 * tint.rgb * tint.rgb, 1.0) * (coverage(fromSpine - laser.place.w) * tint.a * tint.a * tint.a);
}

// Each channel only falls with distance, and is blended by taking the greatest. So a chain is lit as one curve.
fn light(laser: Laser, fromSpine: f32) -> vec4f {
  let tint = laser.tint;
  let radius = laser.place.w;
  let depth = 1.0 - fromSpine / radius;
  let deep = tint.rgb * mix(tint.rgb, vec3f(1.0), 0.45);
  var beam = mix(0.95 * deep, tint.rgb, smoothstep(0.0, 0.3, depth));
  beam = mix(beam, vec3f(1.0), smoothstep(0.22, 0.85, depth) * mix(0.35, 1.0, laser.style.y));
  let nearness = saturate(1.0 - (fromSpine - radius) / laser.style.x);
  let halo = tint.rgb * (nearness * nearness * mix(0.25, 0.5, laser.style.y));
  return vec4f(mix(halo, beam, coverage(fromSpine - radius)) * tint.a, 0.0);
}

@fragment
fn fragmentMain(laser: Laser) -> @location(0) vec4f {
  let fromSpine = length(vec2f(max(abs(laser.place.x) - laser.place.z, 0.0), laser.place.y));
  if (CORES) {
    return light(laser, fromSpine);
  }
  return body(laser, fromSpine);
}

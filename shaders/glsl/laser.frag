varying vec4 place;
varying vec4 tint;
varying vec2 style;

// One flat colour, so that the overlaps in a chain do not show. They would when it is see-through, so it fades first.
vec4 body(float fromSpine) {
  return vec4(0.6 * tint.rgb * tint.rgb, 1.0) * (coverage(fromSpine - place.w) * tint.a * tint.a * tint.a);
}

// Each channel only falls with distance, and is blended by taking the greatest. So a chain is lit as one curve.
vec4 light(float fromSpine) {
  float depth = 1.0 - fromSpine / place.w;
  vec3 deep = tint.rgb * mix(tint.rgb, vec3(1.0), 0.45);
  vec3 beam = mix(0.95 * deep, tint.rgb, smoothstep(0.0, 0.3, depth));
  beam = mix(beam, vec3(1.0), smoothstep(0.22, 0.85, depth) * mix(0.35, 1.0, style.y));
  float nearness = clamp(1.0 - (fromSpine - place.w) / style.x, 0.0, 1.0);
  vec3 halo = tint.rgb * (nearness * nearness * mix(0.25, 0.5, style.y));
  return vec4(mix(halo, beam, coverage(fromSpine - place.w)) * tint.a, 0.0);
}

void main() {
  float fromSpine = length(vec2(max(abs(place.x) - place.z, 0.0), place.y));
  gl_FragColor = CORES ? light(fromSpine) : body(fromSpine);
}

// SOLIDS, POLYGONS, GLOWS and IMAGES say which shapes this program draws: see src/render/passes.ts.
varying vec4 place;
varying vec4 color;
varying vec3 style;

const float PI = 3.14159265;

// Exact for a circle, and close near the edge of any ellipse.
float ellipse(vec2 point, vec2 size) {
  vec2 unit = point / size;
  float level = length(unit) + 1e-6;
  return (level - 1.0) * level / (length(unit / size) + 1e-6 / size.x);
}

float roundedBox(vec2 point, vec2 size, float radius) {
  vec2 beyond = abs(point) - size + radius;
  return length(max(beyond, 0.0)) + min(max(beyond.x, beyond.y), 0.0) - radius;
}

float polygon(vec2 point, float radius, float corners) {
  float wedge = 2.0 * PI / corners;
  float facing = (floor(atan(point.y, point.x + 1e-6) / wedge) + 0.5) * wedge;
  return dot(point, vec2(cos(facing), sin(facing))) - radius * cos(0.5 * wedge);
}

vec4 solid(float shape) {
  float gap = shape == SHAPE_ELLIPSE ? ellipse(place.xy, place.zw) : roundedBox(place.xy, place.zw, style.z);
  if (POLYGONS && shape > SHAPE_POLYGON) gap = polygon(place.xy, place.z, shape - SHAPE_POLYGON);
  return color * (coverage(gap) - coverage(gap + style.y));
}

vec4 glow() {
  vec2 unit = place.xy / place.zw;
  float nearness = max(0.0, 1.0 - dot(unit, unit));
  vec4 light = color * (nearness * nearness * nearness);
  return vec4(light.rgb + dither(gl_FragCoord.xy) * min(1.0, 8.0 * nearness), light.a);
}

vec4 image() {
  vec4 texel = pictureAt(vec3(place.xy, style.z));
  return vec4(mix(texel.rgb * color.rgb, vec3(texel.a * place.z), style.y), texel.a * color.a);
}

void main() {
  float shape = floor(style.x + 0.5);
  if (IMAGES && (!SOLIDS || shape == SHAPE_IMAGE)) gl_FragColor = image();
  else if (GLOWS && (!SOLIDS || shape == SHAPE_GLOW)) gl_FragColor = glow();
  else gl_FragColor = solid(shape);
}

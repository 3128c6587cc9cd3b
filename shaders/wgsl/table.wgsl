// Ahead of the shaders that draw from the image atlas. `ImageAtlas` in src/render/atlas lays its table out.

// The place in the atlas of a corner of a cell, and the mipmap level for drawing it at this half size in device pixels.
fn placeInCell(cell: vec4f, corner: vec2f, size: vec2f) -> vec3f {
  let texelsPerPixel = abs(cell.zw) * vec2f(IMAGES_WIDTH, IMAGES_HEIGHT) / size;
  let level = clamp(log2(max(texelsPerPixel.x, texelsPerPixel.y)) + LEVEL_BIAS, 0.0, DEEPEST_LEVEL);
  return vec3f(cell.xy + corner * abs(cell.zw), select(level, UNSMOOTHED, cell.w < 0.0));
}

fn pictureAt(place: vec3f) -> vec4f {
  const SIZE = vec2f(IMAGES_WIDTH, IMAGES_HEIGHT);
  let snaps = HAS_PIXEL_ART > 0.0 && place.z < UNSMOOTHED + 1.0;
  let uv = select(place.xy, (floor(place.xy * SIZE) + 0.5) / SIZE, snaps);
  return textureSampleLevel(imageAtlas, imageSampler, uv, max(place.z, 0.0));
}

struct OwnStyle {
  // Half its length and half its width in px. For a stand-in, x is a scale.
  size: vec2f,
  // The cell of this tick's frame, or a stand-in's stock style.
  cell: u32,
  hasPicture: bool,
  turns: bool,
  tints: bool,
  // 0 if it adds light.
  covers: f32,
  radius: f32,
}

fn ownStyle(number: u32) -> OwnStyle {
  let entry = u32(FIRST_STYLE_ENTRY + 2.0 * max(min(f32(number) - FIRST_OWN_STYLE, OWN_STYLE_COUNT - 1.0), 0.0));
  let picture = table[entry];
  let manner = table[entry + 1];
  // The fraction keeps a GPU's inexact division from landing just under a whole number.
  let frame = u32((scene.showing.x + 0.01) / manner.x) % max(u32(picture.w), 1);
  let tints = (u32(manner.z) & 1) != 0;
  return OwnStyle(picture.xy, u32(picture.z) + frame, picture.w > 0.0, manner.y > 0.0, tints, step(manner.z, 1.5), manner.w);
}

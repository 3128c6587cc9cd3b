export const INK = 0x1d2347;
export const WHITE = 0xffffff;
export const FROST = 0x9fe9ff;
export const RADIANS_PER_DEGREE = Math.PI / 180;

/** `from`, moved `share` of the way to `to`. */
export function mix(from: number, to: number, share: number): number {
  let mixed = 0;
  for (let shift = 0; shift < 24; shift += 8) {
    const start = (from >> shift) & 255;
    mixed |= Math.round(start + (((to >> shift) & 255) - start) * share) << shift;
  }
  return mixed;
}

/** A number in [0, 1) that looks random, and is always the same for the same whole number. */
export function scatter(seed: number): number {
  const once = Math.imul(seed ^ 0x9e3779b9, 0x85ebca6b);
  const twice = Math.imul(once ^ (once >>> 15), 0xc2b2ae35);
  return ((twice ^ (twice >>> 13)) & 0xffff) / 0x10000;
}

/** RGBA bytes, top row first. In an atlas, colours are premultiplied by alpha. */
export interface Texels {
  readonly width: number;
  readonly height: number;
  readonly data: Uint8Array<ArrayBuffer>;
}

const EVEN_BYTES = 0x00ff00ff;
const ROUNDING = 0x00020002;

function halve({ width, height, data }: Texels): Texels {
  const from = new Uint32Array(data.buffer);
  const halfWidth = Math.max(1, width >> 1);
  const halfHeight = Math.max(1, height >> 1);
  const to = new Uint32Array(halfWidth * halfHeight);
  const right = width > 1 ? 1 : 0;
  const below = height > 1 ? width : 0;
  for (let y = 0, out = 0; y < halfHeight; y++) {
    for (let x = 0, at = 2 * y * width; x < halfWidth; x++, at += 2) {
      const a = from[at];
      const b = from[at + right];
      const c = from[at + below];
      const d = from[at + below + right];
      // Two channels are averaged at a time, each with a spare byte for its carry.
      const even = (a & EVEN_BYTES) + (b & EVEN_BYTES) + (c & EVEN_BYTES) + (d & EVEN_BYTES);
      const odd =
        ((a >>> 8) & EVEN_BYTES) + ((b >>> 8) & EVEN_BYTES) + ((c >>> 8) & EVEN_BYTES) + ((d >>> 8) & EVEN_BYTES);
      to[out++] = (((even + ROUNDING) >>> 2) & EVEN_BYTES) | ((((odd + ROUNDING) >>> 2) & EVEN_BYTES) << 8);
    }
  }
  return { width: halfWidth, height: halfHeight, data: new Uint8Array(to.buffer) };
}

/** Every level from `base`, whose sides are powers of two, down to 1×1. Both back ends sample these very bytes. */
export function mipmaps(base: Texels): Texels[] {
  const levels = [base];
  for (let level = base; level.width > 1 || level.height > 1; levels.push(level)) level = halve(level);
  return levels;
}

/** Blurs each row by weights of 1, 2, 2, 2, 1, and writes it as a column. Beyond the edges all is empty. */
function blurAndTranspose({ width, height, data }: Texels): Texels {
  const to = new Uint8Array(data.length);
  const row = new Uint8Array(4 * (width + 4));
  for (let y = 0; y < height; y++) {
    row.set(data.subarray(4 * y * width, 4 * (y + 1) * width), 8);
    for (let i = 0; i < 4 * width; i++) {
      const sum = row[i] + 2 * (row[i + 4] + row[i + 8] + row[i + 12]) + row[i + 16];
      to[4 * ((i >> 2) * height + y) + (i & 3)] = (sum + 4) >> 3;
    }
  }
  return { width: height, height: width, data: to };
}

/** Blurs over about four texels. */
export function blurred(texels: Texels): Texels {
  return blurAndTranspose(blurAndTranspose(texels));
}

import { zlibSync } from "fflate";

/** A picture whose pixels, row by row, index a palette of 0xRRGGBB. */
export interface Bitmap {
  readonly width: number;
  readonly height: number;
  readonly pixels: Uint8Array;
  readonly palette: readonly number[];
}

const SIGNATURE = "\x89PNG\r\n\x1a\n";
const BITS_AND_INDEXED_COLOR = "\x08\x03\0\0\0";

/** Bytes are kept as the characters of a string, which is what `btoa` takes. */
const asText = (bytes: ArrayLike<number>): string => Array.from(bytes, (byte) => String.fromCharCode(byte)).join("");
const bigEndian = (value: number, bytes = 4): string =>
  asText([24, 16, 8, 0].slice(-bytes).map((shift) => (value >>> shift) & 255));

function chunk(type: string, body: string): string {
  const checked = type + body;
  let crc = -1;
  for (let at = 0; at < checked.length; at++) {
    crc ^= checked.charCodeAt(at);
    for (let bit = 0; bit < 8; bit++) crc = (crc >>> 1) ^ (crc & 1 ? 0xedb88320 : 0);
  }
  return bigEndian(body.length) + checked + bigEndian(~crc);
}

export function pngDataUrl({ width, height, pixels, palette }: Bitmap): string {
  // Each row starts with a filter byte, left as 0 for none.
  const rows = new Uint8Array((width + 1) * height);
  for (let y = 0; y < height; y++) rows.set(pixels.subarray(y * width, (y + 1) * width), y * (width + 1) + 1);
  const chunks = [
    chunk("IHDR", bigEndian(width) + bigEndian(height) + BITS_AND_INDEXED_COLOR),
    chunk("PLTE", palette.map((color) => bigEndian(color, 3)).join("")),
    chunk("IDAT", asText(zlibSync(rows))),
    chunk("IEND", ""),
  ];
  return `data:image/png;base64,${btoa(SIGNATURE + chunks.join(""))}`;
}

// Picture and sound files, made on the spot.
import { PNG } from "pngjs";

/** `colorAt(x, y)` gives 0xRRGGBB, or undefined for a clear pixel. */
export function pngOf(width, height, colorAt = () => 0xff00ff) {
  const png = new PNG({ width, height });
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const color = colorAt(x, y);
      png.data.writeUInt32BE(color === undefined ? 0 : color * 256 + 255, 4 * (y * width + x));
    }
  }
  return PNG.sync.write(png);
}

/** Silence, in 8-bit mono at 8 kHz. */
export function wavOf(seconds) {
  const samples = Math.round(8000 * seconds);
  const wav = Buffer.alloc(44 + samples, 128);
  wav.write("RIFF....WAVEfmt ");
  wav.write("data", 36);
  for (const [at, value] of [
    [4, 36 + samples],
    [16, 16],
    [20, 0x10001],
    [24, 8000],
    [28, 8000],
    [32, 0x80001],
    [40, samples],
  ]) {
    wav.writeUInt32LE(value, at);
  }
  return wav;
}

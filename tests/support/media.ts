import { PNG } from "pngjs";
import { mediaText } from "../../src/script/media.ts";

/** A PNG whose pixels are `colorAt(x, y)`, as [red, green, blue, alpha]. */
export function png(width, height, colorAt = () => [255, 255, 255, 255]) {
  const picture = new PNG({ width, height });
  for (let at = 0; at < width * height; at++) picture.data.set(colorAt(at % width, Math.floor(at / width)), 4 * at);
  return new Uint8Array(PNG.sync.write(picture));
}

/** The same, as a scenario carries it. */
export const pngText = (...args) => mediaText("any.png", png(...args));

/** A WAV of silence, in 8-bit mono at 8,000 samples a second. */
export function wav(seconds) {
  const samples = Math.round(8000 * seconds);
  const bytes = Buffer.alloc(44 + samples, 128);
  bytes.write("RIFF....WAVEfmt ");
  bytes.writeUInt32LE(36 + samples, 4);
  for (const [at, word] of [16, 0x10001, 8000, 8000, 0x80001].entries()) bytes.writeUInt32LE(word, 16 + 4 * at);
  bytes.write("data", 36);
  bytes.writeUInt32LE(samples, 40);
  return new Uint8Array(bytes);
}

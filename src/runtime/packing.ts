/** What replays and shared links have in common: deflated JSON from a stranger, with a length and a checksum. */
import { Inflate, strFromU8 } from "fflate";

/** Deflate expands at most 1,032 times, so one piece cannot overshoot the limit by much. */
const INFLATE_PIECE_BYTES = 4096;

/** FNV-1a. */
export function checksum(bytes: Uint8Array): number {
  return bytes.reduce((sum, byte) => Math.imul(sum ^ byte, 0x01000193), 0x811c9dc5) >>> 0;
}

/** Throws unless `packed` is JSON of exactly `length` bytes, and stops inflating as soon as it passes that. */
export function inflateJson(packed: Uint8Array, length: number): unknown {
  const body = new Uint8Array(length);
  let filled = 0;
  const inflate = new Inflate((piece) => {
    body.set(piece, filled);
    filled += piece.length;
  });
  for (let at = 0; at < packed.length; at += INFLATE_PIECE_BYTES) {
    inflate.push(packed.subarray(at, at + INFLATE_PIECE_BYTES), at + INFLATE_PIECE_BYTES >= packed.length);
  }
  return JSON.parse(strFromU8(body));
}

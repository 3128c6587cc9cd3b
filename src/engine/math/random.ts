/** The seeded stream is a 32-bit counter that rises by this, scrambled. */
export const STREAM_STEP = 0x9e3779b9 | 0;

export function scramble(counter: number): number {
  let bits = Math.imul(counter ^ (counter >>> 16), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return bits ^ (bits >>> 16);
}

/** The draw, in [0, 1), that belongs to a value of the counter. */
export const drawAt = (counter: number): number => (scramble(counter) >>> 0) / 2 ** 32;

/** FNV-1a over a text's UTF-16 units, going on from `hash`. */
export function hashText(text: string, hash = 0x811c9dc5 | 0): number {
  let result = hash;
  for (let i = 0; i < text.length; i++) result = Math.imul(result ^ text.charCodeAt(i), 0x01000193);
  return result;
}

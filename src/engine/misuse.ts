/** Mistakes in a call that still gives a usable result: each is told once, and the call goes on. */
const told = new Set<string>();

export function warnOnce(message: string): void {
  if (told.has(message)) return;
  told.add(message);
  console.warn(`Hailstorm: ${message}`);
}

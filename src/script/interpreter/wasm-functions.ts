/** The guest calls it with two numbers, NaN for any that it leaves out. */
export type Native = (a: number, b: number) => number;

/** A table takes only Wasm's own functions, so a tiny module imports the natives and exports them again. */
export function asWasmFunctions(natives: readonly Native[]): WebAssembly.ExportValue[] {
  const number = (value: number): number[] => [0x80 | (value & 0x7f), value >> 7];
  const section = (id: number, items: number[][]): number[] => {
    const bytes = [...number(items.length), ...items.flat()];
    return [id, ...number(bytes.length), ...bytes];
  };
  const nameOf = (index: number): number[] => [
    `${index}`.length,
    ...[...`${index}`].map((digit) => digit.charCodeAt(0)),
  ];
  const bytes = [
    ...[0, 0x61, 0x73, 0x6d, 1, 0, 0, 0],
    ...section(1, [[0x60, 2, 0x7c, 0x7c, 1, 0x7c]]),
    ...section(
      2,
      natives.map((_, index) => [0, ...nameOf(index), 0, 0]),
    ),
    ...section(
      7,
      natives.map((_, index) => [...nameOf(index), 0, ...number(index)]),
    ),
  ];
  const imports = { "": Object.fromEntries(natives.entries()) };
  return Object.values(new WebAssembly.Instance(new WebAssembly.Module(Uint8Array.from(bytes)), imports).exports);
}
